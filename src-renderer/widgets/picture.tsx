import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Subject } from '../board/paint/art';
import { useShell } from './shell-context';

const PICTURE_SIZE = 36;

/** A piece as the board draws it. */
export function Picture({ subject }: { subject: Subject }): VNode {
  const { board } = useShell();
  const ref = useRef<HTMLCanvasElement>(null);
  const size = Math.round(PICTURE_SIZE * devicePixelRatio);
  useLayoutEffect(() => {
    const picture = board.art.picture(subject, size);
    const margin = (size - picture.width) / 2;
    ref.current?.getContext('2d')?.drawImage(picture, margin, margin);
  }, [board, subject, size]);
  return <canvas class="picture" ref={ref} width={size} height={size} />;
}
