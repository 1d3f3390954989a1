import type { FigureDrawing } from '#main/pictures/figure/figure-drawing';
import type { Emoji } from '#shared/drawing/emoji';
import type { TextKey } from '#shared/text/translate';
import type { EndPictures } from './end-pictures';

/** What one page shows. */
export interface BookScene extends EndPictures {
  readonly line: TextKey;
  /** Traces the figure, which takes a while. Undefined if the picture has none. */
  drawing(): FigureDrawing | undefined;
  /** The picture under a round maze. */
  readonly disc?: Emoji;
  /** See `SceneFloor`. */
  readonly roomRadius?: number;
}
