import { Cardinal } from '../../../../src-shared/grid/square/cardinals';
import { CHUNK_BYTES } from '../../chunks';
import type { Encoding } from '../../writer';
import { Edge, type Glyphs, ROCK_JUNCTION } from './glyphs';
import { LinePrinter } from './line-printer';
import type { Outline } from './outline';

/** Draws a maze in 2H+1 lines of 4W+1 characters. */
export function* drawLines(outline: Outline, glyphs: Glyphs, encoding: Encoding = 'utf8'): Iterable<Uint8Array> {
  const { width, height } = outline.grid;
  const wallLines = new LinePrinter(glyphs.junctions, glyphs.horizontal, encoding);
  const cellLines = new LinePrinter(glyphs.vertical, glyphs.fillings, encoding);
  const [above, below, junctions] = [0, 1, 2].map(() => new Uint8Array(width + 1));
  const spans = new Uint8Array(width);
  const chunk = new Uint8Array(CHUNK_BYTES + 2 * LinePrinter.maxLineBytes(width));
  const target = new DataView(chunk.buffer);
  let size = 0;
  for (let y = 0; y <= height; y++) {
    above.set(below);
    if (y < height) outline.verticalEdges(y, below);
    else below.fill(Edge.Open);
    outline.horizontalEdges(y, spans);
    findJunctions(above, below, spans, junctions);
    size = wallLines.print(junctions, spans, target, size);
    if (y < height) {
      outline.fillings(y, spans);
      size = cellLines.print(below, spans, target, size);
    }
    if (size >= CHUNK_BYTES || y === height) {
      yield chunk.slice(0, size);
      size = 0;
    }
  }
}

/** Picks each junction along a line from the edges that meet in it. */
function findJunctions(above: Uint8Array, below: Uint8Array, across: Uint8Array, junctions: Uint8Array): void {
  let west: number = Edge.Open;
  for (let x = 0; x < junctions.length; x++) {
    const east = x < across.length ? across[x] : Edge.Open;
    const arms =
      ((above[x] & Edge.Wall) << Cardinal.North) |
      ((east & Edge.Wall) << Cardinal.East) |
      ((below[x] & Edge.Wall) << Cardinal.South) |
      ((west & Edge.Wall) << Cardinal.West);
    junctions[x] = east & west & above[x] & Edge.Rock ? ROCK_JUNCTION : arms;
    west = east;
  }
}
