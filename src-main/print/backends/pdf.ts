import type { Bitmap, BitmapGraphic, Graphic, PathGraphic, TextGraphic } from '#shared/drawing/graphics';
import type { PrintPage } from '#shared/print/book';
import { loadKit, plainFeatures, widthOf } from '../pages/typeface';

/** Each bitmap is stored once, however many pages show it. */
type StoredBitmaps = Map<Bitmap, PDFKit.PDFKitReference>;

const ANCHOR_SHARES = { start: 0, middle: 0.5, end: 1 } as const;

/** A vector PDF, with the letters that it uses embedded. */
export function pdfFile(pages: Iterable<PrintPage>, title?: string, author?: string): Uint8Array {
  const { PDFDocument, regular, bold } = loadKit();
  const info = { Creator: 'Mazewright', ...(title && { Title: title }), ...(author && { Author: author }) };
  // The empty font name keeps pdfkit from loading Helvetica, which is not in the bundles.
  const pdf = new PDFDocument({ autoFirstPage: false, font: '', info });
  pdf.registerFont('regular', regular).registerFont('bold', bold);
  const stored: StoredBitmaps = new Map();
  for (const { width, height, items } of pages) {
    pdf.addPage({ size: [width, height], margin: 0 });
    pdf.lineCap('round').lineJoin('round');
    for (const item of items) draw(pdf, item, stored);
  }
  pdf.end();
  // The document is a stream, but it has pushed all of its bytes by now.
  const chunks: Uint8Array[] = [];
  for (let chunk: unknown = pdf.read(); chunk instanceof Uint8Array; chunk = pdf.read()) chunks.push(chunk);
  return new Uint8Array(Buffer.concat(chunks));
}

function draw(pdf: PDFKit.PDFDocument, item: Graphic, stored: StoredBitmaps): void {
  if (item.kind === 'path') drawPath(pdf, item);
  else if (item.kind === 'picture') drawBitmap(pdf, item, stored);
  else if (item.kind === 'text') drawText(pdf, item);
  else {
    pdf.save().translate(item.origin.x, item.origin.y).rotate(item.degrees).scale(item.scale);
    for (const inner of item.items) draw(pdf, inner, stored);
    pdf.restore();
  }
}

function drawPath(pdf: PDFKit.PDFDocument, graphic: PathGraphic): void {
  const { d, fill, stroke, width = 1, dash, cap, opacity, evenOdd } = graphic;
  const rule = evenOdd ? 'even-odd' : 'non-zero';
  // PDF allows no change of colour or width between a path and its painting.
  if (fill) setColour(pdf, fill, 'fill');
  if (stroke) setColour(pdf.lineWidth(width), stroke, 'stroke');
  const hasExtras = dash || cap || opacity !== undefined;
  if (hasExtras) pdf.save();
  if (cap) pdf.lineCap(cap);
  if (opacity !== undefined) pdf.fillOpacity(opacity);
  if (dash) pdf.dash(dash[0], { space: dash[1] });
  pdf.path(d);
  if (fill && stroke) pdf.fillAndStroke(rule);
  else if (fill) pdf.fill(rule);
  else pdf.stroke();
  if (hasExtras) pdf.restore();
}

/** Greys are written directly: pdfkit would write them as RGB, which a print shop may mix from coloured inks. */
function setColour(pdf: PDFKit.PDFDocument, colour: string, use: 'fill' | 'stroke'): void {
  const grey = /^#(..)\1\1$/.exec(colour)?.[1];
  if (grey) pdf.addContent(`${(Number.parseInt(grey, 16) / 255).toFixed(3)} ${use === 'fill' ? 'g' : 'G'}`);
  else pdf[`${use}Color`](colour);
}

function drawBitmap(pdf: PDFKit.PDFDocument, graphic: BitmapGraphic, stored: StoredBitmaps): void {
  const { bitmap, x, y, width, height } = graphic;
  const object = stored.get(bitmap) ?? storeBitmap(pdf, bitmap);
  stored.set(bitmap, object);
  pdf.page.xobjects[`P${object.id}`] = object;
  pdf.save().transform(width, 0, 0, -height, x, y + height);
  pdf.addContent(`/P${object.id} Do`).restore();
}

function storeBitmap(pdf: PDFKit.PDFDocument, { width, height, channels, samples }: Bitmap): PDFKit.PDFKitReference {
  const size = { Width: width, Height: height, BitsPerComponent: 8 };
  const ColorSpace = channels === 1 ? 'DeviceGray' : 'DeviceRGB';
  const object = pdf.ref({ Type: 'XObject', Subtype: 'Image', ...size, ColorSpace });
  object.end(Buffer.from(samples));
  return object;
}

function drawText(pdf: PDFKit.PDFDocument, item: TextGraphic): void {
  const { text, x, y, anchor, size, bold, colour, edge } = item;
  // The declared type knows only a list of features to add, but the library also takes a table of switches.
  const features = plainFeatures() as unknown as PDFKit.Mixins.OpenTypeFeatures[];
  setColour(pdf.font(bold ? 'bold' : 'regular').fontSize(size), colour, 'fill');
  const left = x - widthOf(item) * ANCHOR_SHARES[anchor];
  const options = { lineBreak: false, baseline: 'alphabetic', features } as const;
  if (edge) {
    setColour(pdf.lineWidth(edge.width), edge.colour, 'stroke');
    pdf.text(text, left, y, { ...options, stroke: true });
  }
  pdf.text(text, left, y, options);
}
