import { UserError } from '#shared/text/user-error';

const SYMBOL_BITS = 5;
/** Every whole number that a double holds exactly fits in this. */
const MAX_BITS = 53;

/** Packs numbers into symbols of five bits. */
export class BitWriter {
  private readonly bits: number[] = [];

  /** Returns the flag, so that writing it and branching on it are one step. */
  flag(value: boolean): boolean {
    this.bits.push(value ? 1 : 0);
    return value;
  }

  fixed(value: number, width: number): void {
    for (let bit = width - 1; bit >= 0; bit--) this.bits.push(Math.floor(value / 2 ** bit) % 2);
  }

  /** Writes any whole number in groups of `width` bits, lowest first. A bit after each says whether more follow. */
  number(value: number, width: number): void {
    this.fixed(value % 2 ** width, width);
    if (this.flag(value >= 2 ** width)) this.number(Math.floor(value / 2 ** width) - 1, width);
  }

  /** Writes `value` ones followed by a zero. */
  unary(value: number): void {
    for (let left = value; this.flag(left > 0); ) left--;
  }

  toSymbols(): number[] {
    return Array.from({ length: Math.ceil(this.bits.length / SYMBOL_BITS) }, (_, symbol) => {
      let value = 0;
      for (let bit = 0; bit < SYMBOL_BITS; bit++) value = 2 * value + (this.bits[symbol * SYMBOL_BITS + bit] ?? 0);
      return value;
    });
  }
}

export class BitReader {
  private at = 0;

  constructor(private readonly symbols: readonly number[]) {}

  flag(): boolean {
    const symbol = this.symbols.at(Math.floor(this.at / SYMBOL_BITS));
    if (symbol === undefined) throw new UserError('code.mistyped');
    return ((symbol >> (SYMBOL_BITS - 1 - (this.at++ % SYMBOL_BITS))) & 1) === 1;
  }

  fixed(width: number): number {
    let value = 0;
    for (let bit = 0; bit < width; bit++) value = 2 * value + Number(this.flag());
    return value;
  }

  number(width: number): number {
    let value = this.fixed(width);
    for (let shift = width; this.flag(); shift += width) {
      if (shift > MAX_BITS) throw new UserError('code.mistyped');
      value += (this.fixed(width) + 1) * 2 ** shift;
    }
    return value;
  }

  unary(): number {
    let value = 0;
    while (this.flag()) value++;
    return value;
  }

  /** Throws unless all that remains is the zero padding of the last symbol. */
  finish(): void {
    const left = this.symbols.length * SYMBOL_BITS - this.at;
    if (left >= SYMBOL_BITS || this.fixed(left) !== 0) throw new UserError('code.mistyped');
  }
}

/** Crockford's base 32: no I, L, O or U. */
export const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const GROUP_LENGTH = 5;
/** x^5 + x^2 + 1, which defines the finite field GF(32) for the check symbol. */
const FIELD_POLYNOMIAL = 0b100101;

/** Appends the check symbol and splits the code into groups of nearly equal length. */
export function symbolsToCode(symbols: readonly number[]): string {
  const letters = [...symbols, checkSymbolOf(symbols)].map((symbol) => ALPHABET[symbol]).join('');
  const groups = Math.ceil(letters.length / GROUP_LENGTH);
  const startOf = (group: number): number => Math.ceil((group * letters.length) / groups);
  return Array.from({ length: groups }, (_, group) => letters.slice(startOf(group), startOf(group + 1))).join('-');
}

export function codeToSymbols(code: string): number[] {
  const letters = code
    .replace(/[\s\p{Pd}]/gu, '')
    .toUpperCase()
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
  if (letters === '') throw new UserError('code.empty');
  const symbols = [...letters].map((character) => {
    if (!ALPHABET.includes(character)) throw new UserError('code.badCharacter', { character });
    return ALPHABET.indexOf(character);
  });
  if (symbols.pop() !== checkSymbolOf(symbols)) throw new UserError('code.mistyped');
  return symbols;
}

/**
 * Weights the symbols by successive powers of x, which detects any one wrong symbol or swap of neighbours. Other
 * damage passes about once in 32 times, and the code must then still parse to its exact length.
 */
function checkSymbolOf(symbols: readonly number[]): number {
  return symbols.reduce((sum, symbol) => {
    const doubled = (sum ^ symbol) << 1;
    return doubled & 32 ? doubled ^ FIELD_POLYNOMIAL : doubled;
  }, 1);
}
