import type { Maze } from '#shared/maze/maze';
import { MAX_SCRIPT_LENGTH } from '#shared/mouse/script';
import { MazeFileWriter } from './writer';

/** The file that passes a micromouse run to the game: a `.maze` file, a NUL byte, then the replay script. */
export const MOUSE_RUN_EXTENSION = '.mouse-run';
const DIVIDER = 0;

export function writeMouseRun(maze: Maze, script: string): Uint8Array[] {
  return [...new MazeFileWriter().write(maze), Uint8Array.of(DIVIDER), new TextEncoder().encode(script)];
}

export function splitMouseRun(bytes: Uint8Array): { maze: Uint8Array; script?: string } {
  const at = bytes.indexOf(DIVIDER);
  if (at < 0) return { maze: bytes };
  const script = new TextDecoder().decode(bytes.subarray(at + 1)).slice(0, MAX_SCRIPT_LENGTH);
  return { maze: new Uint8Array(bytes.subarray(0, at)), script };
}
