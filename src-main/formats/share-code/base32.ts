import { UserError } from '#shared/text/user-error';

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
