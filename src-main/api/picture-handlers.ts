import { z } from 'zod';
import { type PictureMazeContract, SOURCE_SIDE } from '#shared/ipc/picture-mazes';
import { DEPICTION_KINDS, THRESHOLDS } from '#shared/maze/depiction';
import type { SchemasFor } from '../modes/common/mode';
import { bytes, count, job, seed } from '../store/schemas';
import type { HandlersOf } from './handlers';
import type { MazeFiles } from './maze-files';
import type { OpenMazes } from './open-mazes';
import type { PageJobs } from './page-jobs';

const side = z.int().min(1).max(SOURCE_SIDE);

export const PICTURE_SCHEMAS: SchemasFor<PictureMazeContract> = {
  'picture.read': z.strictObject({ job, file: z.union([job, z.strictObject({ name: z.string(), bytes })]) }),
  'picture.make': z.strictObject({
    job,
    pixels: z
      .strictObject({ width: side, height: side, rgba: bytes })
      .refine(({ width, height, rgba }) => rgba.length === 4 * width * height),
    kind: z.enum(DEPICTION_KINDS),
    longerSide: count.min(1),
    seed,
    threshold: z.int().min(THRESHOLDS.min).max(THRESHOLDS.max).optional(),
  }),
};

export function pictureHandlers(jobs: PageJobs, mazes: OpenMazes, files: MazeFiles): HandlersOf<'picture'> {
  return {
    'picture.read': ({ job, file }) =>
      jobs.run(job, 'readPicture', typeof file === 'number' ? files.keptFile(file).file : file),
    'picture.make': async ({ job, ...order }) => mazes.add(await jobs.run(job, 'depict', order)),
  };
}
