import type { VNode } from 'preact';
import { useInset } from './hooks';

/** A sentence above the board. Hidden, it keeps its room, so that the board does not jump. */
export function Lesson({ text, hidden }: { text: string; hidden: boolean }): VNode {
  return (
    <p
      ref={useInset<HTMLParagraphElement>('top')}
      class="card lesson"
      data-testid="lesson"
      style={{ visibility: hidden ? 'hidden' : 'visible' }}
    >
      {text}
    </p>
  );
}
