import { between, type Spot } from '../../../../src-shared/grid/geometry';
import type { Cell } from '../../../../src-shared/grid/grid';
import type { Route } from '../../../../src-shared/grid/route';
import type { SheetPath, SheetText } from '../../../../src-shared/print/book';
import { inWholePixels, NO_COLOUR } from '../../../../src-shared/print/style';
import { floorCaptions, stairSigns } from '../../artwork/floor-signs';
import { LineWork } from '../../artwork/line-work';
import { type Line, pathOf, rounded } from '../../artwork/lines';
import { Placement } from '../../artwork/placement';
import { type Drawable, Gaps, isShape, solidShapes } from '../../drawing';
import { EXIT_COLOUR, type PictureLayout, START_COLOUR } from './picture-layout';

/** XML parsers limit the length of an attribute. */
const PIECES_PER_PATH = 2000;
const POINTS_PER_PIECE = 50;
/** How much of the walls' colour the ground between the corridors of a weave has. */
const GROUND_TINT = 0.2;

/** A maze as SVG, piece by piece. The PNG of any grid but plain squares is a rendering of it. */
export class SvgDocument {
  private readonly gaps: Gaps;
  private readonly work: LineWork;
  private readonly placement: Placement;
  private readonly isPlain: boolean;

  constructor(
    private readonly maze: Drawable,
    private readonly layout: PictureLayout,
  ) {
    const { grid } = maze;
    this.isPlain = !grid.build;
    this.gaps = new Gaps(maze, !this.isPlain && isShape(maze) ? Infinity : 0);
    this.work = new LineWork(grid, this.gaps.doors);
    this.placement = new Placement(grid.geometry, layout.style.cellSize, layout.floors);
  }

  *pieces(solution?: Route): Iterable<string> {
    const { maze, layout, work, placement, isPlain } = this;
    const { width, height, style, captionSize } = layout;
    const inks = { wall: style.wallColour, floor: inWholePixels(style).floorColour, trail: style.solutionColour };
    const weighted = style.wallWidth * work.weight;
    const wallWidth = Number.isInteger(style.wallWidth) ? Math.max(1, Math.round(weighted)) : rounded(weighted);
    const [outerWidth, outerHeight] = layout.outerSize;
    const room = Math.max(1, style.cellSize * work.corridor - wallWidth);
    const stairs = stairSigns(maze.grid, placement, 0.82 * room, inks, solution);
    const pen = `fill="none" stroke-linecap=${isPlain ? '"square"' : '"round" stroke-linejoin="round"'}`;
    yield '<?xml version="1.0" encoding="UTF-8"?>\n';
    yield `<svg xmlns="http://www.w3.org/2000/svg" width="${outerWidth}" height="${outerHeight}" viewBox="0 0 ${rounded(width)} ${rounded(height)}">\n`;
    if (maze.data.name) yield `<title>${escapeXml(maze.data.name)}</title>\n`;
    if (style.floorColour !== NO_COLOUR)
      yield `<rect width="${rounded(width)}" height="${rounded(height)}" fill="${inks.floor}"/>\n`;
    yield* group(`id="ground" fill="${inks.wall}" fill-opacity="${GROUND_TINT}"`, this.outlines(work.ground()));
    if (!isShape(maze)) yield* group(`id="solid" fill="${inks.wall}"`, this.solids());
    yield* elements('id="stairs-taken"', stairs.spots);
    yield* group(
      `id="walls" ${pen} stroke="${inks.wall}" stroke-width="${wallWidth}"`,
      this.strokes(work.walls(!isShape(maze)), true),
    );
    if (solution) {
      const trailWidth = isPlain ? layout.trailWidth : rounded(0.32 * room);
      const trail = work.trail(solution, (trailWidth + 2 * wallWidth) / 2 / style.cellSize);
      yield* group(
        `id="solution" ${pen} stroke="${inks.trail}" stroke-width="${trailWidth}"`,
        this.strokes(trail, false, isPlain ? 1 : POINTS_PER_PIECE),
      );
    }
    const letters = 'font-family="Inter, Arial, sans-serif" font-weight="700" text-anchor="middle"';
    yield* elements(`id="stairs" stroke-linejoin="round" ${letters}`, stairs.signs);
    const lift = 0.5 * captionSize + style.wallWidth / 2;
    yield* elements(`id="captions" ${letters}`, floorCaptions(placement, captionSize, lift, inks.wall));
    if (this.gaps.needMarks) yield* this.marks(isPlain ? layout.markWidth : 2 * rounded(0.34 * room));
    yield '</svg>\n';
  }

  private *marks(size: number): Iterable<string> {
    const { grid, start, exits } = this.maze;
    const corner = (cell: Cell, inset: number): Spot => {
      const { x, y } = this.placement.at(grid.geometry.centre(cell));
      return { x: rounded(x - inset), y: rounded(y - inset) };
    };
    for (const { x, y } of exits.map((exit) => corner(exit, size / 2))) {
      yield `<rect class="exit" x="${x}" y="${y}" width="${size}" height="${size}" fill="${EXIT_COLOUR}"/>\n`;
    }
    const { x, y } = corner(start, 0);
    yield `<circle class="start" cx="${x}" cy="${y}" r="${size / 2}" fill="${START_COLOUR}"/>\n`;
  }

  private *solids(): Iterable<string> {
    // Rows of squares overlap by the width of a wall, which leaves no seam between them.
    const half = this.isPlain ? this.layout.style.wallWidth / 2 : 0;
    for (const shape of solidShapes(this.maze.grid)) {
      const corners = this.placement.line(shape);
      const middle = between(corners[0], corners[corners.length >> 1]);
      const grown = corners.map(({ x, y }) => ({ x, y: y + half * Math.sign(y - middle.y) }));
      yield `${pathOf(grown, true)}z`;
    }
  }

  private *outlines(shapes: Iterable<Line>): Iterable<string> {
    for (const shape of shapes) yield `${pathOf(this.placement.line(shape), true)}z`;
  }

  private *strokes(lines: Iterable<Line>, terse: boolean, longest = POINTS_PER_PIECE): Iterable<string> {
    for (const line of lines) {
      for (let at = 0; at < line.length - 1; at += longest)
        yield pathOf(this.placement.line(line.slice(at, at + longest + 1)), terse);
    }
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

function* elements(attributes: string, items: readonly (SheetPath | SheetText)[]): Iterable<string> {
  if (items.length === 0) return;
  yield `<g ${attributes}>\n`;
  for (const item of items) {
    if (item.kind === 'text') {
      yield `<text x="${item.x}" y="${item.y}" font-size="${item.size}" fill="${item.colour}">${escapeXml(item.text)}</text>\n`;
    } else {
      const stroke = item.stroke ? ` stroke="${item.stroke}" stroke-width="${item.width}"` : '';
      yield `<path d="${item.d}" fill="${item.fill}"${stroke}/>\n`;
    }
  }
  yield '</g>\n';
}

/** XML has no way to write most controls or half a surrogate pair. */
function escapeXml(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ').replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
