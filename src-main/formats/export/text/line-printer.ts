import type { Encoding } from '../../writer';
import { encodeGlyphs } from './glyphs';

/** Four glyphs of up to three bytes each. */
const PIECE_BYTES = 12;

/** Prints lines in which a post, one glyph wide, alternates with a span, three wide. */
export class LinePrinter {
  /** Each post followed by each span, and last by the line end, ready encoded. */
  private readonly pieces: DataView;
  private readonly lengths: Uint8Array;
  private readonly piecesPerPost: number;

  constructor(posts: readonly string[], spans: readonly string[], encoding: Encoding) {
    const pieces = posts.flatMap((post) => [...spans, '\n'].map((span) => encodeGlyphs(post + span, encoding)));
    const table = new Uint8Array(pieces.length * PIECE_BYTES);
    for (const [index, piece] of pieces.entries()) table.set(piece, index * PIECE_BYTES);
    this.pieces = new DataView(table.buffer);
    this.lengths = Uint8Array.from(pieces, (piece) => piece.length);
    this.piecesPerPost = spans.length + 1;
  }

  static maxLineBytes(spanCount: number): number {
    return (spanCount + 1) * PIECE_BYTES;
  }

  /** Takes indexes into the constructor's lists, one more post than spans. Returns the offset past the line. */
  print(posts: Uint8Array, spans: Uint8Array, target: DataView, offset: number): number {
    const { pieces, lengths, piecesPerPost } = this;
    let at = offset;
    for (let x = 0; x < posts.length; x++) {
      const piece = posts[x] * piecesPerPost + (x < spans.length ? spans[x] : piecesPerPost - 1);
      // Copying all twelve bytes is faster than a loop over the piece's own; the next piece covers the surplus.
      const from = piece * PIECE_BYTES;
      target.setInt32(at, pieces.getInt32(from, true), true);
      target.setInt32(at + 4, pieces.getInt32(from + 4, true), true);
      target.setInt32(at + 8, pieces.getInt32(from + 8, true), true);
      at += lengths[piece];
    }
    return at;
  }
}
