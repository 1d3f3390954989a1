import type { Cell } from '#shared/grid/grid';
import { Mark } from '#shared/recording/recording';
import type { Terrain } from '../scene/scene';
import { figureSize, runsEastWest, stairsOf } from '../scene/shapes';
import type { Art } from './art';
import { BRIDGE_REACH, drawDeck, drawTunnelShadow } from './bridge';
import { FONT } from './canvas';
import { ImageCache } from './image-cache';
import type { Palette } from './palette';
import { blocksIn, type Painter, type Region } from './region';

/** In CSS pixels per cell. */
const MIN_LABEL_SCALE = 18;

function isUncovered({ fog, marks }: Terrain, cell: Cell): boolean {
  return !fog?.covers(cell) && marks?.[cell] !== Mark.Rock;
}

/** Paints the bridges of a weave. The ground beside a bridge belongs to its tunnel. */
export class BridgePainter implements Painter {
  private readonly images = new ImageCache();

  constructor(private readonly palette: Palette) {}

  paint(context: CanvasRenderingContext2D, terrain: Terrain, region: Region): void {
    const { grid, marks } = terrain;
    const { palette } = this;
    if (!grid.build?.bridges) return;
    let before = 0;
    for (const cell of grid.geometry.cellsIn(blocksIn(region, region.scale))) {
      // `cellsIn` gives each tunnel just before its bridge.
      if (grid.fixtureAt(cell) === 'bridge' && (isUncovered(terrain, cell) || isUncovered(terrain, before))) {
        const [isHorizontal, mark] = [runsEastWest(grid, cell), marks?.[cell] ?? 0];
        this.images.draw(context, region.scale, grid.geometry.centre(cell), `${isHorizontal} ${mark}`, () => ({
          reach: { x: BRIDGE_REACH, y: BRIDGE_REACH },
          draw: (image) => {
            if (!isHorizontal) image.rotate(Math.PI / 2);
            drawTunnelShadow(image, palette);
            drawDeck(image, palette, mark ? palette.marks[mark] : undefined);
          },
        }));
      }
      before = cell;
    }
  }
}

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
      if (x < left || y < top || x > right + 1 || y > bottom + 1 || !isUncovered(terrain, cell)) continue;
      const picture = this.art.picture(kind, size);
      context.drawImage(picture, Math.round(x * scale - size / 2), Math.round(y * scale - size / 2));
      if (scale < MIN_LABEL_SCALE * ratio) continue;
      const isUp = kind === 'stairsUp';
      context.fillStyle = isUp ? this.palette.ink : '#ffffff';
      context.fillText(label, x * scale + size * (isUp ? 0.13 : -0.13), y * scale + size * 0.16, size * 0.4);
    }
  }
}
