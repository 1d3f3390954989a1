import type { Cell } from '#shared/grid/grid';
import { Mark } from '#shared/recording/recording';
import type { Terrain } from '../scene/scene';
import { figureSize, runsAcross } from '../scene/shapes';
import { stairsOf } from '../scene/stairs';
import type { Art } from './art';
import { BRIDGE_REACH, drawDeck, drawMouths } from './bridge';
import { FONT } from './canvas';
import type { Palette } from './palette';
import { blocksIn, type Painter, type Region } from './region';
import { Stamps } from './stamps';

/** In CSS pixels a cell. */
const SMALLEST_LABELLED = 18;

/** Neither fog nor rock that is still to be carved hides it. */
function isBare({ fog, marks }: Terrain, cell: Cell): boolean {
  return !fog?.covers(cell) && marks?.[cell] !== Mark.Rock;
}

/** The bridges of a weave. The floor beside each is that of its tunnel. */
export class BridgePainter implements Painter {
  private readonly stamps = new Stamps();

  constructor(private readonly palette: Palette) {}

  paint(context: CanvasRenderingContext2D, terrain: Terrain, region: Region): void {
    const { grid, marks } = terrain;
    const { palette } = this;
    if (!grid.build?.bridges) return;
    let before = 0;
    for (const cell of grid.geometry.cellsIn(blocksIn(region, region.scale))) {
      // A tunnel comes just before its bridge.
      if (grid.fixtureAt(cell) === 'bridge' && (isBare(terrain, cell) || isBare(terrain, before))) {
        const [across, mark] = [runsAcross(grid, cell), marks?.[cell] ?? 0];
        this.stamps.put(context, region.scale, grid.geometry.centre(cell), `${across} ${mark}`, () => ({
          reach: { x: BRIDGE_REACH, y: BRIDGE_REACH },
          draw: (sheet) => {
            if (!across) sheet.rotate(Math.PI / 2);
            drawMouths(sheet, palette);
            drawDeck(sheet, palette, mark ? palette.marks[mark] : undefined);
          },
        }));
      }
      before = cell;
    }
  }
}

/** Stairs up and down, each with the label of its pair. */
export class StairsPainter implements Painter {
  constructor(
    private readonly palette: Palette,
    private readonly art: Art,
  ) {}

  paint(context: CanvasRenderingContext2D, terrain: Terrain, region: Region): void {
    const { scale, ratio } = region;
    const { left, top, right, bottom } = blocksIn(region, scale);
    const size = Math.round(scale * figureSize(terrain.grid));
    Object.assign(context, { font: `800 ${size * 0.4}px ${FONT}`, textAlign: 'center', textBaseline: 'middle' });
    for (const { cell, kind, label, x, y } of stairsOf(terrain.grid)) {
      if (x < left || y < top || x > right + 1 || y > bottom + 1 || !isBare(terrain, cell)) continue;
      const picture = this.art.picture(kind, size);
      context.drawImage(picture, Math.round(x * scale - size / 2), Math.round(y * scale - size / 2));
      if (scale < SMALLEST_LABELLED * ratio) continue;
      const isUp = kind === 'stairsUp';
      context.fillStyle = isUp ? this.palette.ink : '#ffffff';
      context.fillText(label, x * scale + size * (isUp ? 0.13 : -0.13), y * scale + size * 0.16, size * 0.4);
    }
  }
}
