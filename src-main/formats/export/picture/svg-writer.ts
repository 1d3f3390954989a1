import { between, type Spot } from '../../../../src-shared/grid/geometry';
import { type Cell, type Direction, type Grid, Side } from '../../../../src-shared/grid/grid';
import type { Route } from '../../../../src-shared/grid/route';
import { turningPoints, wallStrokes } from '../../../../src-shared/grid/strokes';
import { UserError } from '../../../../src-shared/text/user-error';
import { encodeInChunks } from '../../chunks';
import { type Drawable, Gaps, isShape, solidShapes } from '../../drawing';
import type { Encoding, MazeWriter, WriteOptions } from '../../writer';
import { EXIT_COLOUR, PictureLayout, START_COLOUR } from './picture-layout';

const MAX_CELLS = 4_000_000;
/** XML parsers limit the length of an attribute. */
const PIECES_PER_PATH = 2000;

export class SvgWriter implements MazeWriter {
  readonly id = 'svg';
  readonly summary = 'A vector picture, for the web, drawing programs and cutters.';
  readonly extensions: readonly string[] = ['.svg'];
  readonly encodings: readonly Encoding[] = ['utf8'];
  readonly kind = 'picture';
  readonly keepsHazards = false;
  readonly showsSolution = true;
  readonly styled = true;
  readonly anyGrid = true;

  checkSize(width: number, height: number, { style }: WriteOptions = {}): void {
    PictureLayout.checkStyle(style);
    if (width * height > MAX_CELLS)
      throw new UserError('export.tooManyCells', { format: this.id, width, height, limit: MAX_CELLS });
  }

  write(maze: Drawable, options: WriteOptions = {}): Iterable<Uint8Array> {
    const { width, height } = maze.grid.geometry;
    this.checkSize(width, height, options);
    return encodeInChunks(document(maze, new PictureLayout(width, height, options.style), options.solution));
  }
}

function* document(maze: Drawable, layout: PictureLayout, solution?: Route): Iterable<string> {
  const { grid, start, exits, data } = maze;
  const { width, height, style } = layout;
  const gaps = new Gaps(maze);
  yield '<?xml version="1.0" encoding="UTF-8"?>\n';
  yield `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">\n`;
  if (data.name) yield `<title>${escapeXml(data.name)}</title>\n`;
  yield `<rect width="${width}" height="${height}" fill="${style.floorColour}"/>\n`;
  if (!isShape(maze)) yield* group(`id="solid" fill="${style.wallColour}"`, solidPieces(grid, layout));
  const pen = `fill="none" stroke-linecap="square"`;
  yield* group(
    `id="walls" ${pen} stroke="${style.wallColour}" stroke-width="${style.wallWidth}"`,
    wallPieces(maze, gaps, layout),
  );
  if (solution) {
    const stroke = `stroke="${style.solutionColour}" stroke-width="${layout.trailWidth}"`;
    yield* group(`id="solution" ${pen} ${stroke}`, trailPieces(grid, solution, layout));
  }
  if (gaps.needMarks) {
    const centre = (cell: Cell): Spot => layout.place(grid.geometry.centre(cell));
    const size = layout.markWidth;
    for (const { x, y } of exits.map(centre)) {
      yield `<rect class="exit" x="${x - size / 2}" y="${y - size / 2}" width="${size}" height="${size}" fill="${EXIT_COLOUR}"/>\n`;
    }
    const { x, y } = centre(start);
    yield `<circle class="start" cx="${x}" cy="${y}" r="${size / 2}" fill="${START_COLOUR}"/>\n`;
  }
  yield '</svg>\n';
}

function* solidPieces(grid: Grid, layout: PictureLayout): Iterable<string> {
  // Rows overlap by the width of a wall, which leaves no seam between them.
  const half = layout.style.wallWidth / 2;
  for (const shape of solidShapes(grid)) {
    const corners = shape.map((corner) => layout.place(corner));
    const middle = between(corners[0], corners[corners.length >> 1]);
    yield `${pathThrough(corners.map(({ x, y }) => ({ x, y: y + half * Math.sign(y - middle.y) })))}z`;
  }
}

function* wallPieces(maze: Drawable, gaps: Gaps, layout: PictureLayout): Iterable<string> {
  const { grid } = maze;
  const onPaper = isShape(maze);
  const lookOf = (cell: Cell, direction: Direction): number => {
    const side = grid.side(cell, direction);
    if (side !== Side.Sealed) return Number(side !== Side.Passage);
    const isBlank = onPaper && grid.isSolid(cell) && grid.isSolid(grid.neighbour(cell, direction));
    return Number(!isBlank && !gaps.has(cell, direction));
  };
  for (const { from, to } of wallStrokes(grid.geometry, { lookOf })) {
    yield pathThrough([layout.place(from), layout.place(to)]);
  }
}

function* trailPieces(grid: Grid, solution: Route, layout: PictureLayout): Iterable<string> {
  let from: string | undefined;
  for (const point of turningPoints(grid, solution)) {
    const { x, y } = layout.place(point);
    if (from) yield `M${from}L${x} ${y}`;
    from = `${x} ${y}`;
  }
}

function pathThrough(spots: readonly Spot[]): string {
  let path = `M${spots[0].x} ${spots[0].y}`;
  for (let at = 1; at < spots.length; at++) {
    const { x, y } = spots[at];
    path += y === spots[at - 1].y ? `H${x}` : x === spots[at - 1].x ? `V${y}` : `L${x} ${y}`;
  }
  return path;
}

function* group(attributes: string, pieces: Iterable<string>): Iterable<string> {
  let count = 0;
  for (const piece of pieces) {
    if (count % PIECES_PER_PATH === 0) yield count === 0 ? `<g ${attributes}>\n<path d="` : '"/>\n<path d="';
    count++;
    yield piece;
  }
  if (count > 0) yield '"/>\n</g>\n';
}

/** XML has no way to write most controls or half a surrogate pair. */
function escapeXml(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ').replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
