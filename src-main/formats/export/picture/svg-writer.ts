import type { Cell, Direction } from '../../../../src-shared/grid/grid';
import type { Route } from '../../../../src-shared/grid/route';
import type { Maze } from '../../../../src-shared/maze/maze';
import { UserError } from '../../../../src-shared/text/user-error';
import { encodeInChunks } from '../../chunks';
import { isShape, solidRuns, turningPoints, wallRuns } from '../../strokes';
import type { Encoding, MazeWriter, WriteOptions } from '../../writer';
import { Outline } from '../text/outline';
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

  checkSize(width: number, height: number, { style }: WriteOptions = {}): void {
    PictureLayout.checkStyle(style);
    if (width * height > MAX_CELLS)
      throw new UserError('export.tooManyCells', { format: this.id, width, height, limit: MAX_CELLS });
  }

  write(maze: Maze, options: WriteOptions = {}): Iterable<Uint8Array> {
    const { width, height } = maze.grid;
    this.checkSize(width, height, options);
    return encodeInChunks(document(maze, new PictureLayout(width, height, options.style), options.solution));
  }
}

function* document(maze: Maze, layout: PictureLayout, solution?: Route): Iterable<string> {
  const { grid, start, exits, data } = maze;
  const { width, height, style } = layout;
  const outline = new Outline(maze);
  yield '<?xml version="1.0" encoding="UTF-8"?>\n';
  yield `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">\n`;
  if (data.name) yield `<title>${escapeXml(data.name)}</title>\n`;
  yield `<rect width="${width}" height="${height}" fill="${style.floorColour}"/>\n`;
  if (!isShape(maze)) yield* group(`id="solid" fill="${style.wallColour}"`, solidPieces(maze, layout));
  const pen = `fill="none" stroke-linecap="square"`;
  yield* group(
    `id="walls" ${pen} stroke="${style.wallColour}" stroke-width="${style.wallWidth}"`,
    wallPieces(outline, layout, isShape(maze)),
  );
  if (solution) {
    const stroke = `stroke="${style.solutionColour}" stroke-width="${layout.trailWidth}"`;
    yield* group(`id="solution" ${pen} ${stroke}`, trailPieces(maze, solution, layout));
  }
  if (outline.isMarked) {
    const centre = (cell: Cell): number[] => grid.pointOf(cell).map((at) => layout.line(at + 0.5));
    const size = layout.markWidth;
    for (const [x, y] of exits.map(centre)) {
      yield `<rect class="exit" x="${x - size / 2}" y="${y - size / 2}" width="${size}" height="${size}" fill="${EXIT_COLOUR}"/>\n`;
    }
    const [x, y] = centre(start);
    yield `<circle class="start" cx="${x}" cy="${y}" r="${size / 2}" fill="${START_COLOUR}"/>\n`;
  }
  yield '</svg>\n';
}

function* solidPieces({ grid }: Maze, layout: PictureLayout): Iterable<string> {
  // Rows overlap by the width of a wall, which leaves no seam between them.
  const half = layout.style.wallWidth / 2;
  for (const [x, y, toX, toY] of solidRuns(grid)) {
    yield `M${layout.line(x)} ${layout.line(y) - half}H${layout.line(toX)}V${layout.line(toY) + half}H${layout.line(x)}z`;
  }
}

function* wallPieces(outline: Outline, layout: PictureLayout, onPaper: boolean): Iterable<string> {
  const { grid } = outline;
  const isBlank = (cell: Cell, side: Direction): boolean =>
    onPaper && grid.isSolid(cell) && grid.isSolid(grid.neighbour(cell, side));
  const isWall = (cell: Cell, side: Direction): boolean =>
    !(grid.passages(cell) & (1 << side) || outline.hasGap(cell, side) || isBlank(cell, side));
  for (const [x, y, toX, toY] of wallRuns(grid, isWall)) {
    yield `M${layout.line(x)} ${layout.line(y)}${y === toY ? `H${layout.line(toX)}` : `V${layout.line(toY)}`}`;
  }
}

function* trailPieces({ grid }: Maze, solution: Route, layout: PictureLayout): Iterable<string> {
  let from: string | undefined;
  for (const point of turningPoints(grid, solution)) {
    const to = point.map((at) => layout.line(at + 0.5)).join(' ');
    if (from) yield `M${from}L${to}`;
    from = to;
  }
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
