import type { ImportOptions, NamedBytes, Reading } from '#shared/ipc/exchange';
import { MAX_GAME_SIDE } from '#shared/maze/limits';
import { UserError } from '#shared/text/user-error';
import { AmbiguityError } from '../formats/import/resolve/resolve-import';
import type { Imported } from '../formats/reader';
import { solutionOf } from '../formats/solution';
import { copyOf, drawRoute, pictureViewOf } from '../pictures/recognition/route-picture';
import { idOf } from '../store/maze-codec';
import { LastPicture } from './last-picture';

interface FileRequest extends NamedBytes {
  readonly options: ImportOptions;
  /** Whether the page already has the picture's pixels. */
  readonly hasCopy?: boolean;
}

export const lastPicture = new LastPicture();

export const IMPORT_TASKS = {
  async decode(request: FileRequest): Promise<Reading> {
    try {
      return await readOrAsk(request);
    } catch (error) {
      if (!(error instanceof UserError && error.code === 'import.choosePage')) throw error;
      const first = await readOrAsk({ ...request, options: { ...request.options, page: 1 } });
      return { ...first, pages: Number(error.values.pages) };
    }
  },

  async drawRoute(request: FileRequest): Promise<Uint8Array> {
    const { maze, picture } = await read(request);
    if (!picture) throw new UserError('import.noPicture', { name: request.name });
    return drawRoute(picture, maze.grid, solutionOf(maze));
  },
};

function read({ name, bytes, options }: FileRequest): Promise<Imported> {
  return lastPicture.import(bytes, { ...options, name, maxSide: MAX_GAME_SIDE });
}

async function readOrAsk(request: FileRequest): Promise<Reading> {
  const outcome = await read(request).catch((error: unknown) => {
    if (error instanceof AmbiguityError) return error;
    throw error;
  });
  const isAmbiguous = outcome instanceof AmbiguityError;
  const { maze, provenance, picture } = isAmbiguous ? outcome.standIn : outcome;
  const view = picture && {
    ...pictureViewOf(picture, isAmbiguous ? undefined : maze),
    ...(!request.hasCopy && { copy: copyOf(picture) }),
  };
  const shown = { fileName: request.name, provenance, data: maze.data, ...(view && { picture: view }) };
  return isAmbiguous ? { ...shown, question: outcome.toFault() } : { ...shown, id: idOf(maze.data) };
}
