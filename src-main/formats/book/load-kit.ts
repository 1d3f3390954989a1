/// <reference types="pdfkit" />

/** Which OpenType features are on. */
export type Features = Record<string, boolean>;

export interface Font {
  readonly unitsPerEm: number;
  hasGlyphForCodePoint(codePoint: number): boolean;
  layout(text: string, features: Features): { readonly advanceWidth: number };
}

interface PdfKit {
  readonly PDFDocument: new (options: PDFKit.PDFDocumentOptions) => PDFKit.PDFDocument;
  openFont(bytes: Buffer): Font;
  readonly regular: Buffer;
  readonly bold: Buffer;
}

/** The library and the fonts are evaluated on the first call, so work that prints nothing never pays for them. */
export function loadKit(): PdfKit {
  return require('./pdf-kit.cjs');
}
