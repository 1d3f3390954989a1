import type { OpenMaze } from '#shared/game/ids';
import type { NamedBytes } from '#shared/ipc/exchange';
import { type PictureMazeOrder, SOURCE_SIDE, type SourcePicture } from '#shared/ipc/picture-mazes';
import { attempt } from '#shared/util/attempt';
import { decodePicture } from '../pictures/codecs/decode-picture';
import { depict } from '../pictures/figure/depict';
import { findFigure } from '../pictures/figure/find-figure';
import { resampled, sizeWithin } from '../pictures/figure/resample';
import { idOf } from '../store/maze-codec';

export const PICTURE_TASKS = {
  async readPicture({ name, bytes }: NamedBytes): Promise<SourcePicture> {
    const raster = await decodePicture(bytes, name);
    const { width, height } = raster;
    const size = sizeWithin(raster, Math.min(SOURCE_SIDE, Math.max(width, height)));
    const pixels = resampled(raster, { x: 0, y: 0, width, height }, size);
    return { name, pixels, threshold: attempt(() => findFigure(pixels))?.threshold };
  },

  depict({ pixels, ...request }: PictureMazeOrder): OpenMaze {
    const { data } = depict(pixels, request);
    return { id: idOf(data), data };
  },
};
