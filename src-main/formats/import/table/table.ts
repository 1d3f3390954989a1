/** With more kinds of value than this, it is a table of something else. */
const MAX_SYMBOLS = 255;

/** A rectangle of characters, numbers or words, before any of them has a meaning. */
export class Table {
  private readonly counts = new Map<string, number>();
  /** How often each symbol stands in the outermost rows and columns. */
  private readonly borderCounts = new Map<string, number>();
  /** The commonest first. */
  readonly symbols: readonly string[];
  readonly width: number;
  readonly height: number;

  private constructor(private readonly rows: readonly ArrayLike<string>[]) {
    this.width = rows[0].length;
    this.height = rows.length;
    for (let y = 0; y < this.height && this.counts.size <= MAX_SYMBOLS; y++) {
      for (let x = 0; x < this.width; x++) {
        const symbol = rows[y][x];
        this.counts.set(symbol, this.count(symbol) + 1);
        const isOuter = x === 0 || y === 0 || x === this.width - 1 || y === this.height - 1;
        if (isOuter) this.borderCounts.set(symbol, this.onBorder(symbol) + 1);
      }
    }
    this.symbols = [...this.counts.keys()].sort((a, b) => this.count(b) - this.count(a));
  }

  /** Undefined unless the rows are equally long, and repeat a few symbols as a maze does. */
  static of(rows: readonly ArrayLike<string>[]): Table | undefined {
    if (rows.length === 0 || rows[0].length === 0 || rows.some((row) => row.length !== rows[0].length))
      return undefined;
    const table = new Table(rows);
    return table.counts.size <= MAX_SYMBOLS ? table : undefined;
  }

  at(x: number, y: number): string {
    return this.rows[y][x];
  }

  count(symbol: string): number {
    return this.counts.get(symbol) ?? 0;
  }

  onBorder(symbol: string): number {
    return this.borderCounts.get(symbol) ?? 0;
  }

  share(symbols: readonly string[]): number {
    return symbols.reduce((sum, symbol) => sum + this.count(symbol), 0) / (this.width * this.height);
  }

  borderShare(symbols: readonly string[]): number {
    const sum = (some: readonly string[]): number => some.reduce((total, symbol) => total + this.onBorder(symbol), 0);
    return sum(symbols) / sum(this.symbols);
  }
}

/** One spelling for one value: `1.0` is `1`, and `True` is `true`, and `##` is `#`. */
export function symbolOf(field: string): string {
  if (field.length < 2) return field;
  // A tile is drawn several characters wide to look square.
  if (/^([^\d.])\1+$/u.test(field)) return [...field][0];
  if (/^ +\S +$/u.test(field)) return field.trim();
  return /^-?\d+(\.\d*(e[+-]?\d+)?|e[+-]\d+)$/i.test(field) ? String(Number(field)) : field.trim().toLowerCase();
}
