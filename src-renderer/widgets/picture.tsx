import type { VNode } from 'preact';
import type { Subject } from '../board/paint/art';
import { useCanvas } from './hooks';
import { useServices } from './shell-context';

const PICTURE_SIZE = 36;

/** A piece as the board draws it. */
export function Picture({ subject }: { subject: Subject }): VNode {
  const { board } = useServices();
  const size = Math.round(PICTURE_SIZE * devicePixelRatio);
  const ref = useCanvas(
    (context) => {
      const picture = board.art.picture(subject, size);
      const margin = (size - picture.width) / 2;
      context.drawImage(picture, margin, margin);
    },
    [board, subject, size],
  );
  return <canvas class="picture" ref={ref} width={size} height={size} />;
}
