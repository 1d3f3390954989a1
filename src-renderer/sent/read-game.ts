import { GAME_ELEMENT, type SentGame } from '#shared/game/sent-page';
import { Maze } from '#shared/maze/maze';

const LINE_END = 10;

/** The game as `HtmlWriter` put it into this document. */
export function packedGame(): string {
  return (document.querySelector(`meta[name="${GAME_ELEMENT}"]`) as HTMLMetaElement).content;
}

export async function readSentGame(): Promise<{ sent: SentGame; maze: Maze }> {
  const content = packedGame();
  const packed = new Response(Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0))).body as ReadableStream;
  const bytes = new Uint8Array(
    await new Response(packed.pipeThrough(new DecompressionStream('deflate'))).arrayBuffer(),
  );
  const end = bytes.indexOf(LINE_END);
  const sent: SentGame = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return { sent, maze: Maze.from({ ...sent.maze, cells: bytes.slice(end + 1) }) };
}
