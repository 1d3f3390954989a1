import type { SheetText } from '../../../src-shared/print/book';
import { printable } from '../printable';
import { type Features, type Font, loadKit } from './load-kit';

const MOST_LISTED = 10;
const fonts: { regular?: Font; bold?: Font } = {};

/** Contextual forms would turn "->" into an arrow and the x of "3x4" into a sign. The library alters the object. */
export function plainFeatures(): Features {
  return { calt: false };
}

export function widthOf({ text, size, bold }: Pick<SheetText, 'text' | 'size' | 'bold'>): number {
  const font = fontOf(bold);
  return (font.layout(text, plainFeatures()).advanceWidth * size) / font.unitsPerEm;
}

/** The text, made smaller if it would be wider than the room. */
export function fitted(text: SheetText, room: number): SheetText {
  const width = widthOf(text);
  return width <= room ? text : { ...text, size: Math.floor((10 * text.size * room) / width) / 10 };
}

/** On one line, and with accents joined to their letters. */
export function tidy(text: string): string {
  return text.normalize('NFC').replace(/\s+/g, ' ').trim();
}

/** Lists for a message the first characters that cannot be printed. Empty if there are none. */
export function missingCharacters(text: string): string {
  const missing = [...new Set(tidy(text))].filter((character) => !canPrint(character));
  return missing.slice(0, MOST_LISTED).map(printable).join(' ');
}

export function withoutMissing(text: string): string {
  return [...tidy(text)].map((character) => (canPrint(character) ? character : '?')).join('');
}

function canPrint(character: string): boolean {
  return !/\p{C}/u.test(character) && fontOf(true).hasGlyphForCodePoint(character.codePointAt(0) ?? 0);
}

function fontOf(bold = false): Font {
  const weight = bold ? 'bold' : 'regular';
  fonts[weight] ??= loadKit().openFont(loadKit()[weight]);
  return fonts[weight];
}
