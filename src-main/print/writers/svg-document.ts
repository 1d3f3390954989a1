import { type Drawable, Gaps, isShape, solidShapes } from '#main/formats/drawing';
import { between, type Spot } from '#shared/grid/geometry';
import { type Cell, Side } from '#shared/grid/grid';
import type { Route } from '#shared/grid/route';
import type { SheetPath, SheetText } from '#shared/print/book';
import type { PrintAs } from '#shared/print/print-as';
import { inWholePixels, NO_COLOUR } from '#shared/print/style';
import { floorCaptions, stairSigns } from '../artwork/floor-signs';
import { LineWork } from '../artwork/line-work';
import { type Line, rounded } from '../artwork/lines';
import { Placement } from '../artwork/placement';
import { PIECE_SHARE, pieceSigns } from '../pages/piece-signs';
import { EXIT_COLOUR, type PictureLayout, START_COLOUR } from './picture-layout';
import { escapeXml, type Fragment, itemFragments, type Layer, LayerWriter, lineFragment } from './svg-layers';

export const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';
const POINTS_PER_FRAGMENT = 50;
/** How much of the walls' colour the ground between the corridors of a weave has. */
const GROUND_TINT = 0.2;

/** A maze as SVG. A PNG is a rendering of it, unless it shows nothing but the walls of plain squares. */
export class SvgDocument {
  private readonly gaps: Gaps;
  private readonly work: LineWork;
  private readonly placement: Placement;
  private readonly isPlain: boolean;

  constructor(
    private readonly maze: Drawable,
    private readonly layout: PictureLayout,
    private readonly printAs: PrintAs,
    private readonly solution?: Route,
  ) {
    const { grid } = maze;
    this.isPlain = !grid.build;
    this.gaps = new Gaps(maze);
    this.work = new LineWork(grid, this.gaps.doors);
    this.placement = new Placement(grid.geometry, layout.style.cellSize, layout.floors);
  }

  /** The whole file, in short texts. */
  *markup(): Iterable<string> {
    const { width, height, outerSize } = this.layout;
    const { name } = this.maze.data;
    yield '<?xml version="1.0" encoding="UTF-8"?>\n';
    yield `<svg xmlns="${SVG_NAMESPACE}" width="${outerSize[0]}" height="${outerSize[1]}" viewBox="0 0 ${rounded(width)} ${rounded(height)}">\n`;
    if (name) yield `<title>${escapeXml(name)}</title>\n`;
    for (const layer of this.layers()) {
      const writer = new LayerWriter(layer);
      for (const fragment of layer.fragments) yield writer.add(fragment);
      yield writer.end();
    }
    yield '</svg>\n';
  }

  /** From the back to the front. */
  *layers(): Iterable<Layer> {
    const { maze, layout, work, placement, isPlain, printAs, solution } = this;
    const { style, captionSize } = layout;
    const inks = { wall: style.wallColour, floor: inWholePixels(style).floorColour, trail: style.solutionColour };
    const weighted = style.wallWidth * work.weight;
    const wallWidth = Number.isInteger(style.wallWidth) ? Math.max(1, Math.round(weighted)) : rounded(weighted);
    const room = Math.max(1, style.cellSize * work.corridor - wallWidth);
    const stairs = stairSigns(maze.grid, placement, 0.82 * room, inks, solution);
    const pen = `fill="none" stroke-linecap=${isPlain ? '"square"' : '"round" stroke-linejoin="round"'}`;
    if (style.floorColour !== NO_COLOUR) yield this.background();
    yield paths(`id="ground" fill="${inks.wall}" fill-opacity="${GROUND_TINT}"`, this.outlines(work.ground()));
    if (!isShape(maze)) yield paths(`id="solid" fill="${inks.wall}"`, this.solids());
    yield elements('id="stairs-taken"', stairs.spots);
    yield paths(
      `id="walls" ${pen} stroke="${inks.wall}" stroke-width="${wallWidth}"`,
      this.strokes(work.walls(!isShape(maze), printAs !== 'puzzle'), true),
    );
    if (printAs === 'puzzle') {
      const dashes = `stroke-width="${rounded(0.6 * wallWidth)}" stroke-dasharray="${rounded(style.cellSize / 7)}"`;
      yield paths(
        `id="weak-walls" fill="none" stroke="${inks.wall}" ${dashes}`,
        this.strokes(work.sides(Side.Weak), true),
      );
    }
    if (solution) {
      const trailWidth = isPlain ? layout.trailWidth : rounded(0.32 * room);
      const trail = work.trail(solution, (trailWidth + 2 * wallWidth) / 2 / style.cellSize);
      yield paths(
        `id="solution" ${pen} stroke="${inks.trail}" stroke-width="${trailWidth}"`,
        this.strokes(trail, false, isPlain ? 1 : POINTS_PER_FRAGMENT),
      );
    }
    const letters = 'font-family="Inter, Arial, sans-serif" font-weight="700" text-anchor="middle"';
    yield elements(`id="stairs" stroke-linejoin="round" ${letters}`, stairs.signs);
    const lift = 0.5 * captionSize + style.wallWidth / 2;
    yield elements(`id="captions" ${letters}`, floorCaptions(placement, captionSize, lift, inks.wall));
    if (this.gaps.needMarks)
      yield { holds: 'elements', fragments: this.marks(isPlain ? layout.markWidth : 2 * rounded(0.34 * room)) };
    if (printAs !== 'walls') {
      const signs = pieceSigns(maze, placement, Math.min(room, PIECE_SHARE * style.cellSize * work.corridor));
      yield elements('id="pieces" stroke-linecap="round" stroke-linejoin="round"', signs);
    }
  }

  private background(): Layer {
    const { width, height, style } = this.layout;
    const text = `<rect width="${rounded(width)}" height="${rounded(height)}" fill="${style.floorColour}"/>\n`;
    return { holds: 'elements', fragments: [{ text, top: 0, bottom: height }] };
  }

  private *marks(size: number): Iterable<Fragment> {
    const { grid, start, exits } = this.maze;
    const corner = (cell: Cell, inset: number): Spot => {
      const { x, y } = this.placement.at(grid.geometry.centre(cell));
      return { x: rounded(x - inset), y: rounded(y - inset) };
    };
    for (const { x, y } of exits.map((exit) => corner(exit, size / 2))) {
      const text = `<rect class="exit" x="${x}" y="${y}" width="${size}" height="${size}" fill="${EXIT_COLOUR}"/>\n`;
      yield { text, top: y, bottom: y + size };
    }
    const { x, y } = corner(start, 0);
    yield {
      text: `<circle class="start" cx="${x}" cy="${y}" r="${size / 2}" fill="${START_COLOUR}"/>\n`,
      top: y,
      bottom: y,
    };
  }

  private *solids(): Iterable<Fragment> {
    // Rows of squares overlap by the width of a wall, which leaves no seam between them.
    const half = this.isPlain ? this.layout.style.wallWidth / 2 : 0;
    for (const shape of solidShapes(this.maze.grid)) {
      const corners = this.placement.line(shape);
      const middle = between(corners[0], corners[corners.length >> 1]);
      const grown = corners.map(({ x, y }) => ({ x, y: y + half * Math.sign(y - middle.y) }));
      yield lineFragment(grown, true, 'z');
    }
  }

  private *outlines(shapes: Iterable<Line>): Iterable<Fragment> {
    for (const shape of shapes) yield lineFragment(this.placement.line(shape), true, 'z');
  }

  private *strokes(lines: Iterable<Line>, terse: boolean, longest = POINTS_PER_FRAGMENT): Iterable<Fragment> {
    for (const line of lines) {
      for (let at = 0; at < line.length - 1; at += longest)
        yield lineFragment(this.placement.line(line.slice(at, at + longest + 1)), terse);
    }
  }
}

function paths(attributes: string, fragments: Iterable<Fragment>): Layer {
  return { attributes, holds: 'pathData', fragments };
}

function elements(attributes: string, items: Iterable<SheetPath | SheetText>): Layer {
  return { attributes, holds: 'elements', fragments: itemFragments(items) };
}
