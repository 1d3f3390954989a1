import { drawingOf, type FigureDrawing } from '#main/pictures/figure/figure-drawing';
import { findFigure } from '#main/pictures/figure/find-figure';
import { decodePng } from '#main/pictures/png/decode';
import type { Bitmap } from '#shared/drawing/graphics';
import { UserError } from '#shared/text/user-error';
import type { BookScene } from './book-scene';
import { printedBitmap } from './own-picture';

/** The user's own pictures, as `readArt` has prepared them. Each is decoded when a page first needs it. */
export class OwnArt {
  /** The PDF stores each bitmap object once, so all pages must get the same one. */
  private readonly bitmaps: Bitmap[] = [];
  private readonly drawings = new Map<number, FigureDrawing | undefined>();

  constructor(private readonly files: readonly Uint8Array[]) {}

  /** The maze has the shape of its picture, and leads from that picture to the next one. */
  sceneAt(index: number): BookScene {
    const [here, next] = [index, index + 1].map((at) => at % this.files.length);
    const [start, finish] = [here, next].map((at) => this.bitmapOf(at));
    return { line: 'printing.stories.own', start, finish, drawing: () => this.drawingOf(here) };
  }

  private drawingOf(at: number): FigureDrawing | undefined {
    if (!this.drawings.has(at)) this.drawings.set(at, this.figureOf(at));
    return this.drawings.get(at);
  }

  private bitmapOf(at: number): Bitmap {
    this.bitmaps[at] ??= printedBitmap(decodePng(this.files[at]));
    return this.bitmaps[at];
  }

  /** A picture without a plain background has no figure, but still serves at the ends of a plain maze. */
  private figureOf(at: number): FigureDrawing | undefined {
    const pixels = decodePng(this.files[at]);
    try {
      return drawingOf(findFigure(pixels));
    } catch (error) {
      if (error instanceof UserError) return undefined;
      throw error;
    }
  }
}
