import type { Sheet, SheetPath, SheetText } from '../../../src-shared/print/book';
import { loadKit, plainFeatures, widthOf } from './typeface';

const ANCHOR_SHARES = { start: 0, middle: 0.5, end: 1 } as const;

/** One vector page for each sheet, with the letters that it uses embedded. */
export function drawPdf(sheets: Iterable<Sheet>, title?: string): Uint8Array {
  const { PDFDocument, regular, bold } = loadKit();
  // The empty name keeps it from loading Helvetica, which is not in the bundles.
  const pdf = new PDFDocument({
    autoFirstPage: false,
    font: '',
    info: { Creator: 'Mazewright', ...(title && { Title: title }) },
  });
  pdf.registerFont('regular', regular).registerFont('bold', bold);
  for (const { width, height, items } of sheets) {
    pdf
      .addPage({ size: [width, height], margin: 0 })
      .lineCap('round')
      .lineJoin('round');
    for (const item of items) {
      if (item.kind === 'path') drawPath(pdf, item);
      else drawText(pdf, item);
    }
  }
  pdf.end();
  // The document is a stream, but without images it has pushed all of its bytes by now.
  const chunks: Uint8Array[] = [];
  for (let chunk: unknown = pdf.read(); chunk instanceof Uint8Array; chunk = pdf.read()) chunks.push(chunk);
  return new Uint8Array(Buffer.concat(chunks));
}

function drawPath(pdf: PDFKit.PDFDocument, { d, fill, stroke, width = 1 }: SheetPath): void {
  // PDF allows no change of colour or width between a path and its painting.
  if (fill) pdf.fillColor(fill);
  if (stroke) pdf.strokeColor(stroke).lineWidth(width);
  pdf.path(d);
  if (fill && stroke) pdf.fillAndStroke();
  else if (fill) pdf.fill();
  else pdf.stroke();
}

function drawText(pdf: PDFKit.PDFDocument, item: SheetText): void {
  const { text, x, y, anchor, size, bold, colour } = item;
  // The declared type knows only a list of features to add, but the library also takes a table of switches.
  const features = plainFeatures() as unknown as PDFKit.Mixins.OpenTypeFeatures[];
  pdf
    .font(bold ? 'bold' : 'regular')
    .fontSize(size)
    .fillColor(colour);
  pdf.text(text, x - widthOf(item) * ANCHOR_SHARES[anchor], y, { lineBreak: false, baseline: 'alphabetic', features });
}
