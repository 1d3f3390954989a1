import { headingOf, type Spot } from '#shared/grid/geometry';
import type { Cell, Grid } from '#shared/grid/grid';
import { arrowOf, costsOf, type Note } from '#shared/recording/notes';
import { Mark } from '#shared/recording/recording';
import type { Terrain } from '../scene/scene';
import { runsAcross } from '../scene/shapes';
import { FONT } from './canvas';
import { inkOn, type Palette } from './palette';
import { blocksIn, type Painter, type Region } from './region';

/** In CSS pixels a cell: from these sizes on, an arrow, f alone, and g and h above it can be read. */
export const SMALLEST_NOTED = { arrow: 12, total: 18, sum: 30 } as const;
/** In cells: how far from a bridge's middle the note of its tunnel lies, and how large it is there. */
const MOUTH = { reach: 0.5, size: 0.62 } as const;
const VEIL_ALPHA = 'b0';
/** In a cell that runs from -50 to 50, pointing along x. */
const ARROW = new Path2D('M-24 0H28M9-18 28 0 9 18');

/** One note, and where it goes. The context's origin is its middle. */
interface Slot {
  readonly cell: Cell;
  readonly note: Note;
  /** In device pixels: the side of its cell, or less in the mouth of a tunnel. */
  readonly size: number;
  readonly ground: string;
}

/** What an algorithm has written into the cells: the arrows of a walk, or the numbers of A*. */
export class NotePainter implements Painter {
  constructor(private readonly palette: Palette) {}

  paint(context: CanvasRenderingContext2D, terrain: Terrain, region: Region): void {
    const { grid, notes, marks, fog, routes } = terrain;
    const { scale, ratio } = region;
    if (!notes || scale < SMALLEST_NOTED[notes.kind === 'arrows' ? 'arrow' : 'total'] * ratio) return;
    Object.assign(context, { textAlign: 'center', textBaseline: 'middle', lineCap: 'round', lineJoin: 'round' });
    for (const cell of grid.geometry.cellsIn(blocksIn(region, scale))) {
      const note = notes.byCell[cell];
      if (!note || fog?.covers(cell)) continue;
      const mark = marks?.[cell] ?? Mark.Plain;
      const isTunnel = grid.fixtureAt(cell) === 'tunnel';
      const { x, y } = isTunnel ? mouthOf(grid, cell) : grid.geometry.centre(cell);
      const route = routes?.find(({ links }) => links.passesThrough(cell));
      const ground = this.palette.marks[route ? Mark.Plain : mark];
      const slot = { cell, note, size: scale * (isTunnel ? MOUTH.size : 1), ground };
      context.save();
      context.translate(Math.round(x * scale), Math.round(y * scale));
      if (route) paintBead(context, slot, this.palette.routes[route.style]);
      else if (grid.fixtureAt(cell) || (grid.hazardAt(cell) && terrain.visibleHazard?.(cell))) paintVeil(context, slot);
      if (notes.kind === 'arrows') this.paintArrow(context, slot, grid, mark === Mark.Erased);
      else this.paintCosts(context, slot, !isTunnel && scale >= SMALLEST_NOTED.sum * ratio);
      context.restore();
    }
  }

  private paintArrow(context: CanvasRenderingContext2D, slot: Slot, grid: Grid, isErased: boolean): void {
    const { cell, note, size, ground } = slot;
    const { x, y } = headingOf(grid.geometry, cell, arrowOf(note));
    context.rotate(Math.atan2(y, x));
    context.scale(size / 100, size / 100);
    // An erased arrow is thinner as well, to tell it without colour.
    context.lineWidth = isErased ? 6 : 11;
    context.strokeStyle = isErased ? this.palette.danger : inkOn(ground, this.palette);
    context.stroke(ARROW);
  }

  private paintCosts(context: CanvasRenderingContext2D, { note, size, ground }: Slot, showsSum: boolean): void {
    const { g, h, f } = costsOf(note);
    context.fillStyle = inkOn(ground, this.palette);
    const write = (text: string, weight: number, height: number, y: number): void => {
      context.font = `${weight} ${Math.round(size * height)}px ${FONT}`;
      context.fillText(text, 0, size * y, size * 0.66);
    };
    if (showsSum) write(`${g}+${h}`, 500, 0.24, -0.14);
    write(String(f), 700, showsSum ? 0.34 : 0.5, showsSum ? 0.19 : 0.04);
  }
}

/** A route would strike the numbers out, so it threads them instead. */
function paintBead(context: CanvasRenderingContext2D, { size, ground }: Slot, colour: string): void {
  Object.assign(context, { fillStyle: ground, strokeStyle: colour, lineWidth: size * 0.05 });
  context.beginPath();
  context.roundRect(-0.37 * size, -0.34 * size, 0.74 * size, 0.72 * size, 0.16 * size);
  context.fill();
  context.stroke();
}

/** Dims the stairs, planks or monster under a note. */
function paintVeil(context: CanvasRenderingContext2D, { size, ground }: Slot): void {
  context.fillStyle = ground + VEIL_ALPHA;
  context.beginPath();
  context.arc(0, 0, size * 0.4, 0, 2 * Math.PI);
  context.fill();
}

function mouthOf(grid: Grid, tunnel: Cell): Spot {
  const { x, y } = grid.geometry.centre(tunnel);
  return runsAcross(grid, tunnel) ? { x: x + MOUTH.reach, y } : { x, y: y + MOUTH.reach };
}
