import { UserError } from '../../../src-shared/text/user-error';
import type { AnyReader, DraftReader, Imported, ReadOptions, Source } from '../reader';

/** A reader that takes more than it claims by content. */
interface Fallback extends DraftReader {
  mayRead(source: Source): boolean;
}

/** The readers that know a fixed set of symbols, and what they say when a file has others or more lines. */
const FIXED = /^(matrix|tile-text)/;
const STRANGE_SYMBOL = /^drawn\.(character|value)$/;
const STRANGE_LAYOUT = /^drawn\.(rowLength|missingPost|unfinished|sizeLine|noMark|split)$/;

const HEAD_BYTES = 65_536;

/** Hands a file on to the readers of any symbols, where the quick ones that know the usual symbols give up. */
export class SecondOpinion {
  constructor(
    private readonly json: Fallback,
    private readonly symbols: Fallback,
  ) {}

  readerFor(source: Source): DraftReader | undefined {
    return [this.json, this.symbols].find((reader) => reader.mayRead(source));
  }

  read(first: AnyReader, source: Source, options: ReadOptions, readWith: (reader: AnyReader) => Imported): Imported {
    const { wall, floor } = options.symbols ?? {};
    // Tiles of + and - pass for posts and walls, but have no upright ones.
    const isFixed =
      FIXED.test(first.id) || (first.id === 'wall-text' && !/[|¦!]/.test(source.utf8.toString('utf8', 0, HEAD_BYTES)));
    // A drawing of thin walls becomes one of tiles once its walls are named.
    if (first !== this.json && (wall || (floor && isFixed))) return readWith(this.readerFor(source) ?? this.symbols);
    try {
      return readWith(first);
    } catch (error) {
      if (!isFixed || !(error instanceof UserError)) throw error;
      const isSymbol = STRANGE_SYMBOL.test(error.code);
      const isWanted = options.format === undefined || options.symbols?.start || options.symbols?.exit;
      const second = isWanted && (isSymbol || STRANGE_LAYOUT.test(error.code)) && this.readerFor(source);
      if (!second) throw error;
      try {
        return readWith(second);
      } catch (again) {
        if (!(again instanceof UserError)) throw again;
        // The first reader knows the place, and the second what else the file holds.
        if (
          isSymbol &&
          again.code === 'drawn.unclear' &&
          `${again.values.doubtful}`.includes(`"${error.values.found}"`)
        ) {
          throw new UserError('drawn.stray', { ...error.values, ...again.values });
        }
        throw again.code === 'drawn.numbers' && error.code === 'drawn.sizeLine' ? error : again;
      }
    }
  }
}
