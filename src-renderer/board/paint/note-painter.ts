import { headingOf, type Spot } from '#shared/grid/geometry';
import type { Cell, Grid } from '#shared/grid/grid';
import { arrowOf, costsOf, type Note } from '#shared/recording/notes';
import { Mark } from '#shared/recording/recording';
import type { Terrain } from '../scene/scene';
import { runsEastWest } from '../scene/shapes';
import { FONT } from './canvas';
import { type Palette, textColourOn } from './palette';
import { blocksIn, type Painter, type Region } from './region';

/** The smallest cell sizes, in CSS pixels, that fit an arrow, A*'s total f, and its sum g+h as well. */
export const MIN_NOTE_SCALE = { arrow: 12, total: 18, sum: 30 } as const;
/** A tunnel's note is this many cells from the bridge's centre, and is scaled by `size`. */
const MOUTH = { reach: 0.5, size: 0.62 } as const;
const DIM_ALPHA = 'b0';
/** An arrow that points right, in a cell from -50 to 50. */
const ARROW = new Path2D('M-24 0H28M9-18 28 0 9 18');

/** The context's origin is at the note's centre. */
interface PlacedNote {
  readonly cell: Cell;
  readonly note: Note;
  /** The cell's size in device pixels, or less for a tunnel. */
  readonly size: number;
  readonly ground: string;
}

/** Paints the notes that an algorithm leaves in cells: the arrows of a walk, or the costs of A*. */
export class NotePainter implements Painter {
  constructor(private readonly palette: Palette) {}

  paint(context: CanvasRenderingContext2D, terrain: Terrain, region: Region): void {
    const { grid, notes, marks, fog, routes } = terrain;
    const { scale, ratio } = region;
    if (!notes || scale < MIN_NOTE_SCALE[notes.kind === 'arrows' ? 'arrow' : 'total'] * ratio) return;
    Object.assign(context, { textAlign: 'center', textBaseline: 'middle', lineCap: 'round', lineJoin: 'round' });
    for (const cell of grid.geometry.cellsIn(blocksIn(region, scale))) {
      const note = notes.byCell[cell];
      if (!note || fog?.covers(cell)) continue;
      const mark = marks?.[cell] ?? Mark.Plain;
      const isTunnel = grid.fixtureAt(cell) === 'tunnel';
      const { x, y } = isTunnel ? mouthOf(grid, cell) : grid.geometry.centre(cell);
      const route = routes?.find(({ links }) => links.passesThrough(cell));
      const ground = this.palette.marks[route ? Mark.Plain : mark];
      const placed = { cell, note, size: scale * (isTunnel ? MOUTH.size : 1), ground };
      context.save();
      context.translate(Math.round(x * scale), Math.round(y * scale));
      if (route) paintBox(context, placed, this.palette.routes[route.style]);
      else if (grid.fixtureAt(cell) || (grid.hazardAt(cell) && terrain.visibleHazard?.(cell))) dimCell(context, placed);
      if (notes.kind === 'arrows') this.paintArrow(context, placed, grid, mark === Mark.Erased);
      else this.paintCosts(context, placed, !isTunnel && scale >= MIN_NOTE_SCALE.sum * ratio);
      context.restore();
    }
  }

  private paintArrow(context: CanvasRenderingContext2D, placed: PlacedNote, grid: Grid, isErased: boolean): void {
    const { cell, note, size, ground } = placed;
    const { x, y } = headingOf(grid.geometry, cell, arrowOf(note));
    context.rotate(Math.atan2(y, x));
    context.scale(size / 100, size / 100);
    // An erased arrow is also thinner, so that colour is not the only difference.
    context.lineWidth = isErased ? 6 : 11;
    context.strokeStyle = isErased ? this.palette.danger : textColourOn(ground, this.palette);
    context.stroke(ARROW);
  }

  private paintCosts(context: CanvasRenderingContext2D, { note, size, ground }: PlacedNote, showsSum: boolean): void {
    const { g, h, f } = costsOf(note);
    context.fillStyle = textColourOn(ground, this.palette);
    const write = (text: string, weight: number, height: number, y: number): void => {
      context.font = `${weight} ${Math.round(size * height)}px ${FONT}`;
      context.fillText(text, 0, size * y, size * 0.66);
    };
    if (showsSum) write(`${g}+${h}`, 500, 0.24, -0.14);
    write(String(f), 700, showsSum ? 0.34 : 0.5, showsSum ? 0.19 : 0.04);
  }
}

/** Puts a box behind the note, so that a route does not cross it out. */
function paintBox(context: CanvasRenderingContext2D, { size, ground }: PlacedNote, colour: string): void {
  Object.assign(context, { fillStyle: ground, strokeStyle: colour, lineWidth: size * 0.035 });
  context.beginPath();
  context.roundRect(-0.34 * size, -0.32 * size, 0.68 * size, 0.67 * size, 0.16 * size);
  context.fill();
  context.stroke();
}

/** Dims the stairs, planks or monster under a note. */
function dimCell(context: CanvasRenderingContext2D, { size, ground }: PlacedNote): void {
  context.fillStyle = ground + DIM_ALPHA;
  context.beginPath();
  context.arc(0, 0, size * 0.4, 0, 2 * Math.PI);
  context.fill();
}

function mouthOf(grid: Grid, tunnel: Cell): Spot {
  const { x, y } = grid.geometry.centre(tunnel);
  return runsEastWest(grid, tunnel) ? { x: x + MOUTH.reach, y } : { x, y: y + MOUTH.reach };
}
