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
