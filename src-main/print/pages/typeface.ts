/// <reference types="pdfkit" />

import { printable } from '#main/formats/printable';
import type { TextGraphic } from '#shared/drawing/graphics';

/** Which OpenType features are on. */
type Features = Record<string, boolean>;

interface FontkitFont {
  readonly unitsPerEm: number;
  hasGlyphForCodePoint(codePoint: number): boolean;
  layout(
    text: string,
    features: Features,
  ): { readonly advanceWidth: number; readonly bbox: { minY: number; maxY: number } };
}

interface PdfKit {
  readonly PDFDocument: new (options: PDFKit.PDFDocumentOptions) => PDFKit.PDFDocument;
  openFont(bytes: Buffer): FontkitFont;
  readonly regular: Buffer;
  readonly bold: Buffer;
}

/** The library and the fonts are evaluated on the first call, so work that prints nothing never pays for them. */
export function loadKit(): PdfKit {
  return require('./pdf-kit.cjs');
}

const MOST_LISTED = 10;
const LINE_HEIGHT = 1.2;
const fonts: { regular?: FontkitFont; bold?: FontkitFont } = {};

/** Contextual forms would turn "->" into an arrow and the x of "3x4" into a sign. Fontkit alters the object, so each call makes one. */
export function plainFeatures(): Features {
  return { calt: false };
}

export function widthOf({ text, size, bold }: Pick<TextGraphic, 'text' | 'size' | 'bold'>): number {
  const font = fontOf(bold);
  return (font.layout(text, plainFeatures()).advanceWidth * size) / font.unitsPerEm;
}

/** How far the ink reaches above and below the baseline. `top` is negative. */
export function inkOf({ text, size, bold }: Pick<TextGraphic, 'text' | 'size' | 'bold'>): {
  top: number;
  bottom: number;
} {
  const font = fontOf(bold);
  const { minY, maxY } = font.layout(text, plainFeatures()).bbox;
  return { top: (-maxY * size) / font.unitsPerEm, bottom: (-minY * size) / font.unitsPerEm };
}

/** The text, made smaller if it would be wider than the room. */
export function fitted(text: TextGraphic, room: number): TextGraphic {
  const width = widthOf(text);
  return width <= room ? text : { ...text, size: Math.floor((10 * text.size * room) / width) / 10 };
}

/** As `fitted`, but in letters of at least that size. What then does not fit goes on to further lines. */
export function fittedLines(text: TextGraphic, room: number, smallest: number): TextGraphic[] {
  const shrunk = fitted(text, room);
  if (shrunk.size >= smallest) return [shrunk];
  const lines = [''];
  for (const letter of text.text) {
    if (widthOf({ ...text, text: lines.at(-1) + letter, size: smallest }) <= room) lines[lines.length - 1] += letter;
    else lines.push(letter);
  }
  return lines.map((line, at) => ({ ...text, text: line, size: smallest, y: text.y + LINE_HEIGHT * smallest * at }));
}

/** As `fittedLines`, but on one line, which ends in an ellipsis if something is cut off. */
export function shortened(text: TextGraphic, room: number, smallest: number): TextGraphic {
  const shrunk = fitted(text, room);
  if (shrunk.size >= smallest) return shrunk;
  const [first] = fittedLines(text, room - widthOf({ ...text, text: '…', size: smallest }), smallest);
  return { ...first, text: `${first.text}…` };
}

/** The words of a text in lines that fit the room. A word that is too long has a line to itself. */
export function wrapped(whole: Pick<TextGraphic, 'text' | 'size' | 'bold'>, room: number): string[] {
  const lines: string[] = [];
  for (const word of whole.text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf({ ...whole, text: longer }) <= room) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** As `wrapped`, but the lines are about equally long. */
export function evenLines(whole: Pick<TextGraphic, 'text' | 'size' | 'bold'>, room: number): string[] {
  const { length } = wrapped(whole, room);
  let narrowed = room;
  while (narrowed > room / 2 && wrapped(whole, narrowed - whole.size).length === length) narrowed -= whole.size;
  return wrapped(whole, narrowed);
}

/** Puts the text on one line, and joins accents to their letters. */
export function tidy(text: string): string {
  return text.normalize('NFC').replace(/\s+/g, ' ').trim();
}

/** Lists the first few characters that the font lacks, for a message. The list is empty if it has them all. */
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

function fontOf(bold = false): FontkitFont {
  const weight = bold ? 'bold' : 'regular';
  fonts[weight] ??= loadKit().openFont(loadKit()[weight]);
  return fonts[weight];
}
