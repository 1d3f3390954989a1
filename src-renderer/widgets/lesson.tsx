import type { VNode } from 'preact';
import { useInset } from './hooks';

/**
 * Shows one of the texts, or none, above the board. It is always as large as the longest, so that the board does not
 * jump.
 */
export function Lesson({ texts, shown }: { texts: readonly string[]; shown: string | undefined }): VNode {
  return (
    <p
      ref={useInset<HTMLParagraphElement>('top')}
      class="card lesson"
      data-testid="lesson"
      style={{ visibility: shown ? undefined : 'hidden' }}
    >
      {texts.map((text) => (
        <span key={text} style={{ visibility: text === shown ? 'inherit' : 'hidden' }}>
          {text}
        </span>
      ))}
    </p>
  );
}
