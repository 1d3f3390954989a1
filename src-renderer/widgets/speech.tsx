import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';

/** Hands the narrator's words to a screen reader. */
export function Speech({ narrator }: { narrator: { readonly speech: ReadonlySignal<{ text: string }> } }): VNode {
  const speech = narrator.speech.value;
  return (
    <div class="unseen" aria-live="assertive" data-testid="speech">
      <p key={speech}>{speech.text}</p>
    </div>
  );
}
