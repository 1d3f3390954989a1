import type { BitReader, BitWriter } from './bits';

const SeedKind = { TenDigits: 0, Number: 1, Ascii: 2, Daily: 3, Unicode: 4 } as const;
const TEN_DIGIT_BITS = 34;
const DATE_BITS = 27;

export function writeSeed(out: BitWriter, seed: string): void {
  if (/^[1-9]\d{9}$/.test(seed)) {
    out.unary(SeedKind.TenDigits);
    out.fixed(Number(seed), TEN_DIGIT_BITS);
  } else if (/^(0|[1-9]\d{0,14})$/.test(seed)) {
    out.unary(SeedKind.Number);
    out.number(Number(seed), 7);
  } else if (/^daily-\d{4}-\d\d-\d\d$/.test(seed)) {
    out.unary(SeedKind.Daily);
    out.fixed(Number(seed.replace(/\D/g, '')), DATE_BITS);
  } else {
    const isAscii = /^[ -~]*$/.test(seed);
    out.unary(isAscii ? SeedKind.Ascii : SeedKind.Unicode);
    writeText(out, seed, isAscii ? 7 : 16);
  }
}

export function readSeed(source: BitReader): string {
  const kind = source.unary();
  if (kind === SeedKind.TenDigits) return String(source.fixed(TEN_DIGIT_BITS));
  if (kind === SeedKind.Number) return String(source.number(7));
  if (kind !== SeedKind.Daily) return readText(source, kind === SeedKind.Ascii ? 7 : 16);
  return String(source.fixed(DATE_BITS))
    .padStart(8, '0')
    .replace(/(\d{4})(\d\d)/, 'daily-$1-$2-');
}

/** Writes UTF-16 code units, so that even an unpaired surrogate is read back unchanged. */
export function writeText(out: BitWriter, text: string, width: number): void {
  out.number(text.length, 4);
  for (let at = 0; at < text.length; at++) out.fixed(text.charCodeAt(at), width);
}

export function readText(source: BitReader, width: number): string {
  let text = '';
  for (let left = source.number(4); left > 0; left--) text += String.fromCharCode(source.fixed(width));
  return text;
}
