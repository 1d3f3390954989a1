import type { VNode } from 'preact';
import type { Subject } from '../board/paint/art';
import { useInset } from './hooks';
import { Picture } from './picture';

interface InstructionProps {
  readonly texts: readonly string[];
  readonly shown: string | undefined;
  /** Its picture stands before the text. */
  readonly piece?: Subject;
}

/**
 * Shows one of the texts, or none, above the board. It is always as large as the longest, so that the board does not
 * jump.
 */
export function Instruction({ texts, shown, piece }: InstructionProps): VNode {
  return (
    <p
      ref={useInset<HTMLParagraphElement>('top')}
      class="card instruction"
      data-testid="instruction"
      style={{ visibility: shown ? undefined : 'hidden' }}
    >
      {piece && <Picture subject={piece} />}
      {texts.map((text) => (
        <span key={text} style={{ visibility: text === shown ? 'inherit' : 'hidden' }}>
          {text}
        </span>
      ))}
    </p>
  );
}
