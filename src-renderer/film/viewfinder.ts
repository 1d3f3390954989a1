import { GrowingArea } from '#shared/grid/area';
import { UserError } from '#shared/text/user-error';
import type { Board } from '../board/board';
import type { Box } from '../board/camera';

type Size = Pick<Box, 'width' | 'height'>;

const LARGEST = { width: 1280, height: 1080 } as const;
/** In CSS pixels. */
const MARGIN = 10;
/** In levels of a channel. A glow that passes the maze's edge is mostly fainter, and needs no room. */
const FAINT = 40;

/** Takes pictures of the part of the board that is drawn on. Each call must follow a draw in the same task. */
export class Viewfinder {
  private readonly drawn = new GrowingArea();
  private readonly view: Board['camera']['view'];
  private readonly context = document
    .createElement('canvas')
    .getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;

  constructor(private readonly board: Board) {
    this.view = board.camera.view;
  }

  /** Of a picture, in its own pixels. */
  get size(): Size {
    return fitted(this.crop);
  }

  /** Widens the crop to the maze, and to whatever else the canvas shows now, such as further panes. */
  takeIn(): void {
    const { view, drawn } = this;
    const size = fitted(view);
    const pixels = this.read({ left: 0, top: 0, ...view }, size);
    const scale = view.width / size.width;
    for (let y = 0, at = 0; y < size.height; y++) {
      for (let x = 0; x < size.width; x++) if (standsOut(pixels[at++], pixels[0])) drawn.include(x * scale, y * scale);
    }
    const { mazeCorners, layout } = this.board.camera;
    for (const { x, y } of mazeCorners) drawn.include(x, y);
    if (layout) return;
    // A glow past one edge gets as much room at the opposite one, so that the maze lies in the middle.
    const [first, last] = mazeCorners;
    drawn.include(first.x + last.x - drawn.left, first.y + last.y - drawn.top);
    drawn.include(first.x + last.x - drawn.right, first.y + last.y - drawn.bottom);
  }

  shoot(): Uint32Array {
    return this.read(this.crop, this.size);
  }

  private get crop(): Box {
    const { view, drawn } = this;
    const margin = Math.round(MARGIN * view.ratio);
    const [left, top] = [drawn.left, drawn.top].map((edge) => Math.max(0, edge - margin));
    return {
      left,
      top,
      width: Math.min(view.width, drawn.right + 1 + margin) - left,
      height: Math.min(view.height, drawn.bottom + 1 + margin) - top,
    };
  }

  private read(from: Box, { width, height }: Size): Uint32Array {
    const { context, board, view } = this;
    const { canvases, camera } = board;
    if (canvases.length === 0 || camera.view.width !== view.width || camera.view.height !== view.height)
      throw new UserError('filmSpoilt');
    Object.assign(context.canvas, { width, height });
    context.imageSmoothingQuality = 'high';
    for (const canvas of canvases)
      context.drawImage(canvas, from.left, from.top, from.width, from.height, 0, 0, width, height);
    return new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
  }
}

function standsOut(pixel: number, ground: number): boolean {
  return (
    pixel !== ground &&
    [0, 8, 16].some((shift) => Math.abs(((pixel >> shift) & 255) - ((ground >> shift) & 255)) > FAINT)
  );
}

function fitted({ width, height }: Size): Size {
  const scale = Math.min(1, LARGEST.width / width, LARGEST.height / height);
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}
