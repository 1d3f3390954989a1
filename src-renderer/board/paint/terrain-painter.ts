import { type Cell, Hazard } from '#shared/grid/grid';
import { SquareGrid } from '#shared/grid/square/square-grid';
import type { SquareTerrain, Terrain, TiledTerrain } from '../scene/scene';
import { figureSize } from '../scene/shapes';
import type { Art, Subject } from './art';
import { BridgePainter, StairsPainter } from './fixture-painters';
import { FlatFogPainter, FogPainter, TiledFogPainter } from './fog-painter';
import { NotePainter } from './note-painter';
import type { Palette } from './palette';
import { PathPainter } from './path-painter';
import { PixelPainter } from './pixel-painter';
import { blocksIn, MIN_LINED_SCALE, type Painter, type Region } from './region';
import { ShadePainter } from './shade-painter';
import { TiledPixelPainter } from './tiled-pixel-painter';
import { TintPainter } from './tint-painter';
import { VectorPainter } from './vector-painter';

const MIN_VECTOR_SCALE = 12;

/** Picks the painters that suit the zoom level. Each costs about the same per pixel, whatever the maze's size. */
export class TerrainPainter implements Painter {
  private readonly near: readonly Painter<SquareTerrain>[];
  /** `middle` and `far` read the grid's bytes directly, because too many cells are in view for method calls. */
  private readonly middle: readonly Painter<SquareTerrain>[];
  private readonly far: readonly Painter<SquareTerrain>[];
  private readonly tiledNear: readonly Painter<TiledTerrain>[];
  private readonly tiledFar: readonly Painter<TiledTerrain>[];

  constructor(palette: Palette, art: Art) {
    const paths = new PathPainter(palette);
    // Paths are painted over the fog, so that a route that the player asked for is shown whole.
    const flatFog = new FlatFogPainter(palette);
    const [vectors, hazards] = [new VectorPainter(palette), new HazardPainter(art)];
    const [tint, notes] = [new TintPainter(palette), new NotePainter(palette)];
    this.near = [vectors, tint, new FogPainter(palette), paths, hazards, notes];
    this.middle = [new PixelPainter(palette), tint, flatFog, paths];
    this.far = [new ShadePainter(palette), tint, flatFog, paths];
    this.tiledNear = [
      vectors,
      new TiledFogPainter(palette),
      new PathPainter(palette, 'tunnels'),
      new BridgePainter(palette),
      new PathPainter(palette, 'ground'),
      new StairsPainter(palette, art),
      hazards,
      notes,
    ];
    this.tiledFar = [new TiledPixelPainter(palette), paths];
  }

  paint(context: CanvasRenderingContext2D, terrain: Terrain, region: Region): void {
    const isNear = region.scale >= MIN_VECTOR_SCALE;
    context.clearRect(0, 0, region.width, region.height);
    if (!isSquare(terrain)) paintAll(isNear ? this.tiledNear : this.tiledFar, context, terrain as TiledTerrain, region);
    else if (isNear) paintAll(this.near, context, terrain, region);
    else paintAll(region.scale >= MIN_LINED_SCALE ? this.middle : this.far, context, terrain, region);
  }
}

function isSquare(terrain: Terrain): terrain is SquareTerrain {
  return terrain.grid instanceof SquareGrid;
}

function paintAll<Shown extends Terrain>(
  painters: readonly Painter<Shown>[],
  context: CanvasRenderingContext2D,
  terrain: Shown,
  region: Region,
): void {
  for (const painter of painters) {
    context.save();
    context.translate(-region.left, -region.top);
    painter.paint(context, terrain, region);
    context.restore();
  }
}

/** Monsters, sprung traps and cracks do not move, so they are cached with the terrain. */
class HazardPainter implements Painter {
  constructor(private readonly art: Art) {}

  paint(context: CanvasRenderingContext2D, terrain: Terrain, region: Region): void {
    const { grid } = terrain;
    const { scale } = region;
    const draw = (cell: Cell, subject: Subject, style = 0): void => {
      const picture = this.art.picture(subject, Math.round(scale * figureSize(grid)), undefined, style);
      const { x, y } = grid.geometry.centre(cell);
      context.drawImage(picture, x * scale - picture.width / 2, y * scale - picture.width / 2);
    };
    for (const cell of grid.geometry.cellsIn(blocksIn(region, scale))) {
      const hazard = grid.hazardAt(cell) && terrain.visibleHazard?.(cell);
      if (hazard) draw(cell, hazard === Hazard.Monster ? 'monster' : 'trap');
      if (terrain.showsCracks?.(cell)) draw(cell, hazard ? 'cracksBadge' : 'cracks', cell & 1);
    }
  }
}
