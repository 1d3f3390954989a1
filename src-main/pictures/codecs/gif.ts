import type { Pixels } from '#main/formats/pixels';
import { checkArea, kit } from './kit';

/** The first frame. */
export function decodeGif(bytes: Uint8Array): Pixels {
  const reader = new (kit().GifReader)(bytes);
  const { width, height } = reader;
  checkArea(reader);
  checkArea(reader.frameInfo(0));
  const rgba = new Uint8Array(4 * width * height);
  reader.decodeAndBlitFrameRGBA(0, rgba);
  return { width, height, rgba };
}
