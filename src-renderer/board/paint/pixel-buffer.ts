import type { Region } from './region';

/** Pixels to write into by hand, reused from one region to the next. */
export class PixelBuffer {
  private image = new ImageData(1, 1);

  /** Cleared, one word a pixel. */
  take({ width, height }: Region): Int32Array {
    if (this.image.width !== width || this.image.height !== height) this.image = new ImageData(width, height);
    return new Int32Array(this.image.data.buffer).fill(0);
  }

  put(context: CanvasRenderingContext2D): void {
    context.putImageData(this.image, 0, 0);
  }
}
