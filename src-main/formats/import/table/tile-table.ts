import type { Cell } from '#shared/grid/grid';
import type { SquareGrid } from '#shared/grid/square/square-grid';
import { tileGrid } from '../resolve/tiles';

const CODE_UNITS = 0x10000;
/** A lone surrogate is never a character, so these codes are free to stand for longer symbols. */
const FIRST_SURROGATE = 0xd800;
/** No maze has more. Any further symbols share one code. */
const MAX_LONG_SYMBOLS = 1000;

/** Encodes each symbol as one UTF-16 unit, so that a row is a string and a very large table needs little memory. */
export class Alphabet {
  private readonly long: string[] = [];
  private readonly units = new Map<string, string>();

  encode(fields: readonly string[]): string {
    return fields.map((field) => (field.length === 1 ? field : (this.units.get(field) ?? this.add(field)))).join('');
  }

  symbolAt(code: number): string {
    return this.long[code - FIRST_SURROGATE] ?? String.fromCharCode(code);
  }

  private add(field: string): string {
    if (this.units.size === MAX_LONG_SYMBOLS) return '\ufffd';
    const symbol = symbolOf(field);
    if (symbol.length > 1 && !this.long.includes(symbol)) this.long.push(symbol);
    const unit = symbol.length > 1 ? String.fromCharCode(FIRST_SURROGATE + this.long.indexOf(symbol)) : symbol;
    this.units.set(field, unit);
    return unit;
  }
}

/** A rectangle of characters, numbers or words, before any of them has a meaning. */
export class TileTable {
  /** Sorted from most to least frequent. */
  readonly symbols: readonly string[];
  readonly width: number;
  readonly height: number;
  private readonly found = new Map<string, { unit: string; count: number }>();
  private readonly border: string;

  /** The rows must be equally long and encoded by `alphabet`. */
  constructor(
    private readonly rows: readonly string[],
    private readonly alphabet: Alphabet,
  ) {
    this.width = rows[0].length;
    this.height = rows.length;
    const counts = new Uint32Array(CODE_UNITS);
    for (const row of rows) for (let x = 0; x < row.length; x++) counts[row.charCodeAt(x)]++;
    counts.forEach((count, code) => {
      if (count > 0) this.found.set(alphabet.symbolAt(code), { unit: String.fromCharCode(code), count });
    });
    this.symbols = [...this.found.keys()].sort((a, b) => this.count(b) - this.count(a));
    this.border = rows.map((row, y) => (y === 0 || y === this.height - 1 ? row : row[0] + row.slice(-1))).join('');
  }

  static of(rows: readonly (readonly string[])[]): TileTable {
    const alphabet = new Alphabet();
    const encoded = rows.map((row) => alphabet.encode(row));
    return new TileTable(encoded, alphabet);
  }

  at(x: number, y: number): string {
    return this.alphabet.symbolAt(this.rows[y].charCodeAt(x));
  }

  count(symbol: string): number {
    return this.found.get(symbol)?.count ?? 0;
  }

  onBorder(symbol: string): number {
    return this.border.split(this.unitOf(symbol)).length - 1;
  }

  share(symbols: readonly string[]): number {
    return symbols.reduce((sum, symbol) => sum + this.count(symbol), 0) / (this.width * this.height);
  }

  borderShare(symbols: readonly string[]): number {
    return symbols.reduce((sum, symbol) => sum + this.onBorder(symbol), 0) / this.border.length;
  }

  gridWith(walls: readonly string[]): SquareGrid {
    const isWall = new Uint8Array(CODE_UNITS);
    for (const wall of walls) isWall[this.unitOf(wall).charCodeAt(0)] = 1;
    return tileGrid(this.width, this.height, (x, y) => isWall[this.rows[y].charCodeAt(x)] === 1);
  }

  cellsOf(symbols: readonly string[], grid: SquareGrid): Cell[] {
    const cells: Cell[] = [];
    for (const unit of symbols.map((symbol) => this.unitOf(symbol))) {
      for (const [y, row] of this.rows.entries()) {
        for (let x = row.indexOf(unit); x >= 0; x = row.indexOf(unit, x + 1)) cells.push(grid.cellAt(x, y));
      }
    }
    return cells.sort((a, b) => a - b);
  }

  private unitOf(symbol: string): string {
    return this.found.get(symbol)?.unit ?? '\uffff';
  }
}

/** Normalises a field: `1.0` becomes `1`, `True` becomes `true`, `##` becomes `#`, and empty becomes a space. */
export function symbolOf(field: string): string {
  const bare = field.trim() || ' ';
  // Tiles are often drawn several characters wide to look square.
  if (/^(\D)\1*$/u.test(bare)) return [...bare][0];
  const isDecimal = /^-?\d+([.,]\d*(e[+-]?\d+)?|e[+-]?\d+)$/i.test(bare);
  return isDecimal ? String(Number(bare.replace(',', '.'))) : bare.toLowerCase();
}
