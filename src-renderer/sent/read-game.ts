import { GAME_ELEMENT, type SentGame } from '#shared/game/sent-page';
import { Maze } from '#shared/maze/maze';

const LINE_END = 10;

/** Unpacks the game that `HtmlWriter` put into this document. */
export async function readSentGame(): Promise<{ sent: SentGame; maze: Maze }> {
  const { content } = document.querySelector(`meta[name="${GAME_ELEMENT}"]`) as HTMLMetaElement;
  const packed = new Response(Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0))).body as ReadableStream;
  const bytes = new Uint8Array(
    await new Response(packed.pipeThrough(new DecompressionStream('deflate'))).arrayBuffer(),
  );
  const end = bytes.indexOf(LINE_END);
  const sent: SentGame = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return { sent, maze: Maze.from({ ...sent.maze, cells: bytes.slice(end + 1) }) };
}
