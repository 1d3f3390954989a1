import { MAX_CODE_LENGTH } from '#shared/maze/limits';
import { Maze, type MazeData } from '#shared/maze/maze';
import { PICTURE_MASK } from '#shared/maze/recipe';
import { UserError } from '#shared/text/user-error';
import { DataWriter, type MazeWriter } from '../writer';
import { zlib } from '../zlib';
import { MazeFileWriter } from './writer';

/** More cells would not fit in a message even if they were all alike. */
const MAX_CELLS = 250_000;
export const MAX_UNPACKED_FILE_BYTES = 2 ** 21;
/** Deflate's preset dictionary, which halves the text of a small puzzle. Never change it: old messages depend on it. */
export const dictionary = Buffer.from(
  '"grid":{"kind":"hextrianglepolarsquare","floors":,"stairs":[[,"bridgesDown":[[,"bridgesAcross":[[,"recipe":{"mask":"picture"}' +
    '"trapsVisible":true,"health":,"keys":[[,"potions":[[,"gems":[[,"patrols":[[[,"monsters":[[,"traps":[[' +
    '{"format":"mazewright","version":2,"name":"","width":,"height":,"start":[0,0],"exits":[[]],"cells":["',
);

/** Undefined if it would be too long for a message. */
export function messageOf(maze: Maze): string | undefined {
  if (maze.grid.area > MAX_CELLS) return undefined;
  // A smooth outline only matters in print, and would not fit.
  const data = maze.data.depiction?.kind === 'shape' ? { ...maze.data, depiction: undefined } : maze.data;
  const outline = data.recipe?.mask === undefined ? undefined : { mask: PICTURE_MASK };
  const drawnSolution = data.recipe?.options?.drawnSolution;
  // Include the drawn solution if there is room. The maze is the same without it.
  const whole = drawnSolution === undefined ? undefined : { options: { drawnSolution }, ...outline };
  const bare = { ...data, recipe: outline };
  const message = (whole && encodeMessage({ ...data, recipe: whole })) ?? encodeMessage(bare);
  // Likewise, a hidden picture can do without the list of its pale cells.
  if (message || data.depiction?.kind !== 'reveal') return message;
  return encodeMessage({ ...bare, depiction: { kind: 'reveal' } });
}

function encodeMessage(data: MazeData): string | undefined {
  const bare = Maze.from(data);
  const file = JSON.stringify(JSON.parse(Buffer.concat([...new MazeFileWriter().write(bare)]).toString()));
  const text = `MAZE[${zlib().deflateSync(file, { dictionary, level: 9 }).toString('base64').replaceAll('=', '')}]`;
  return text.length <= MAX_CODE_LENGTH && file.length <= MAX_UNPACKED_FILE_BYTES ? text : undefined;
}

export class MessageWriter extends DataWriter implements MazeWriter {
  readonly id = 'message';
  readonly summary = 'A small maze, whole, as one line of text to paste into a message.';
  readonly extensions: readonly string[] = ['.txt'];
  readonly kind = 'text';
  readonly keepsShading = true;

  write(maze: Maze): Iterable<Uint8Array> {
    const text = messageOf(maze);
    if (!text) throw new UserError('message.tooLong', { limit: MAX_CODE_LENGTH });
    return [Buffer.from(`${text}\n`)];
  }
}
