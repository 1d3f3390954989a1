import { GrowingArea } from '#shared/grid/area';
import { UserError } from '#shared/text/user-error';
import type { Board } from '../board/board';
import { createCanvas } from '../board/paint/canvas';
import type { ScreenRect } from '../board/paint/region';

type Size = Pick<ScreenRect, 'width' | 'height'>;

const MAX_SIZE = { width: 1280, height: 1080 } as const;
/** In CSS pixels. */
const MARGIN = 10;
/** A pixel counts as drawn if a channel differs this much from the background. Faint glows are thus cropped. */
const MIN_CONTRAST = 40;

/** Captures the part of the board that is drawn on. Call its methods in the same task that drew the board. */
export class FrameCapture {
  private readonly drawn = new GrowingArea();
  private readonly view: Board['camera']['view'];
  private readonly context = createCanvas(1, 1);

  constructor(private readonly board: Board) {
    this.view = board.camera.view;
  }

  /** The size of a frame. */
  get size(): Size {
    return fitted(this.crop);
  }

  /** Widens the crop to the maze, and to whatever else the canvas shows now, such as further panes. */
  widenCrop(): void {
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
    // Mirror any extra space onto the opposite side, so that the maze stays centred.
    const [first, last] = mazeCorners;
    drawn.include(first.x + last.x - drawn.left, first.y + last.y - drawn.top);
    drawn.include(first.x + last.x - drawn.right, first.y + last.y - drawn.bottom);
  }

  readFrame(): Uint32Array {
    return this.read(this.crop, this.size);
  }

  private get crop(): ScreenRect {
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

  private read(from: ScreenRect, { width, height }: Size): Uint32Array {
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

function standsOut(pixel: number, background: number): boolean {
  return (
    pixel !== background &&
    [0, 8, 16].some((shift) => Math.abs(((pixel >> shift) & 255) - ((background >> shift) & 255)) > MIN_CONTRAST)
  );
}

function fitted({ width, height }: Size): Size {
  const scale = Math.min(1, MAX_SIZE.width / width, MAX_SIZE.height / height);
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}
