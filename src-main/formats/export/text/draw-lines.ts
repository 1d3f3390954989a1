import { CHUNK_BYTES } from '#main/formats/chunks';
import type { Encoding } from '#main/formats/writer';
import { Cardinal } from '#shared/grid/square/cardinals';
import type { EdgeRows } from './edge-rows';
import { encodeGlyphs, type Glyphs, ROCK_JUNCTION, SideLook } from './glyphs';

/** Four glyphs of up to three bytes each. */
const FRAGMENT_BYTES = 12;

/** Draws a maze in 2H+1 lines of 4W+1 characters. */
export function* drawLines(edges: EdgeRows, glyphs: Glyphs, encoding: Encoding = 'utf8'): Iterable<Uint8Array> {
  const { width, height } = edges.grid;
  const wallLines = new LinePrinter(glyphs.junctions, glyphs.horizontal, encoding);
  const cellLines = new LinePrinter(glyphs.vertical, glyphs.fillings, encoding);
  const [above, below, junctions] = [0, 1, 2].map(() => new Uint8Array(width + 1));
  const spans = new Uint8Array(width);
  const chunk = new Uint8Array(CHUNK_BYTES + 2 * LinePrinter.maxLineBytes(width));
  const target = new DataView(chunk.buffer);
  let size = 0;
  for (let y = 0; y <= height; y++) {
    above.set(below);
    if (y < height) edges.verticalEdges(y, below);
    else below.fill(SideLook.Open);
    edges.horizontalEdges(y, spans);
    findJunctions(above, below, spans, junctions);
    size = wallLines.print(junctions, spans, target, size);
    if (y < height) {
      edges.fillings(y, spans);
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
  let west: number = SideLook.Open;
  for (let x = 0; x < junctions.length; x++) {
    const east = x < across.length ? across[x] : SideLook.Open;
    const arms =
      ((above[x] & SideLook.Wall) << Cardinal.North) |
      ((east & SideLook.Wall) << Cardinal.East) |
      ((below[x] & SideLook.Wall) << Cardinal.South) |
      ((west & SideLook.Wall) << Cardinal.West);
    junctions[x] = arms === 0 && (east | west | above[x]) & SideLook.Rock ? ROCK_JUNCTION : arms;
    west = east;
  }
}

/** Prints lines in which a post, one glyph wide, alternates with a span, three wide. */
class LinePrinter {
  /** The encoded bytes of every combination of a post with a span or a line end. */
  private readonly fragments: DataView;
  private readonly lengths: Uint8Array;
  private readonly fragmentsPerPost: number;

  constructor(posts: readonly string[], spans: readonly string[], encoding: Encoding) {
    const fragments = posts.flatMap((post) => [...spans, '\n'].map((span) => encodeGlyphs(post + span, encoding)));
    const table = new Uint8Array(fragments.length * FRAGMENT_BYTES);
    for (const [index, fragment] of fragments.entries()) table.set(fragment, index * FRAGMENT_BYTES);
    this.fragments = new DataView(table.buffer);
    this.lengths = Uint8Array.from(fragments, (fragment) => fragment.length);
    this.fragmentsPerPost = spans.length + 1;
  }

  static maxLineBytes(spanCount: number): number {
    return (spanCount + 1) * FRAGMENT_BYTES;
  }

  /** Takes indexes into the constructor's lists, one more post than spans. Returns the offset past the line. */
  print(posts: Uint8Array, spans: Uint8Array, target: DataView, offset: number): number {
    const { fragments, lengths, fragmentsPerPost } = this;
    let at = offset;
    for (let x = 0; x < posts.length; x++) {
      const fragment = posts[x] * fragmentsPerPost + (x < spans.length ? spans[x] : fragmentsPerPost - 1);
      // Copying all twelve bytes is faster than a loop of the exact length. The next fragment overwrites the surplus.
      const from = fragment * FRAGMENT_BYTES;
      target.setInt32(at, fragments.getInt32(from, true), true);
      target.setInt32(at + 4, fragments.getInt32(from + 4, true), true);
      target.setInt32(at + 8, fragments.getInt32(from + 8, true), true);
      at += lengths[fragment];
    }
    return at;
  }
}
