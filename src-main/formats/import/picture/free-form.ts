import type { Spot } from '../../../../src-shared/grid/geometry';
import type { Cell } from '../../../../src-shared/grid/grid';
import { Projection } from '../../../../src-shared/grid/projection';
import type { SquareGrid } from '../../../../src-shared/grid/square/square-grid';
import { tileGrid } from '../draft/tiles';
import type { Figure } from './figure';
import { endsByColour } from './lattice/marks';
import { extentOf, Mask, type Patch, STEP } from './pixels/mask';
import { Shade, type Shades } from './pixels/shades';

/** Tiles across a corridor, where the picture has the pixels. */
const TILES_ACROSS = 8;
/** In corridors: the radius of a disc that rolls round the maze, too large for any gap. What it covers is outside. */
const DISC = 2;
/** In squares of a corridor's width: a smaller piece of floor is a nook, and a smaller maze is a doodle. */
const [LEAST_PIECE, LEAST_MAZE] = [4, 10];
/** The share of the floor that has to hang together: with both ends plain to see, and without. */
const LEAST_JOINED = { withEnds: 0.6, without: 0.85 } as const;
/** With more, the border is broken, and the walls within likely are too. */
const MOST_GAPS = 4;

/** A maze of any shape, as small tiles of floor. */
export interface FreeForm {
  readonly grid: SquareGrid;
  readonly starts: readonly Cell[];
  readonly exits: readonly Cell[];
  readonly gaps: readonly Cell[];
  /** The goal, if the maze shows only one end. */
  readonly centre?: Cell;
  /** From tiles to the figure's pixels. */
  readonly projection: Projection;
}

/** Undefined unless the floor is that of a maze. */
export function freeFormOf(figure: Figure, picture: Shades): FreeForm | undefined {
  if (figure.isHall) return undefined;
  const plan = new FloorPlan(figure);
  // Thicker walls close the cracks between strokes that were meant to meet, but may close a narrow door too.
  const sealed = plan.corridor >= TILES_ACROSS - 1.5 ? formOn(plan, plan.ink.grown(), picture) : undefined;
  return sealed ?? formOn(plan, plan.ink, picture);
}

function formOn(plan: FloorPlan, walls: Mask, picture: Shades): FreeForm | undefined {
  const { corridor, outside } = plan;
  const floor = Mask.of(walls, (tile) => !walls.bits[tile] && !outside.bits[tile]);
  const { numbers, patches } = floor.patches('sides');
  const isPiece = ({ area }: Patch): boolean => area >= LEAST_PIECE * corridor ** 2;
  const pieces = patches.filter(isPiece).sort((a, b) => b.area - a.area);
  const [main] = pieces;
  if (!main || main.area < LEAST_MAZE * corridor ** 2) return undefined;
  const kept = Mask.of(floor, (tile) => numbers[tile] > 0 && isPiece(patches[numbers[tile] - 1]));
  const rim = outside.grown();
  const mouths = Mask.of(floor, (tile) => rim.bits[tile] === 1 && numbers[tile] === main.number).patches('corners');
  const hasCrack = mouths.patches.some(({ area }) => area < corridor / 4);
  if (hasCrack || mouths.patches.length > MOST_GAPS) return undefined;
  const gaps = mouths.patches.flatMap(({ middle, number, ...box }) => {
    const mouth = { has: (x: number, y: number): boolean => mouths.numbers[y * kept.width + x] === number };
    return nearest(mouth, middle, extentOf(box)) ?? [];
  });
  const [green, red, blue] = [Shade.Green, Shade.Red, Shade.Blue].map((shade) =>
    spotsOf(picture, shade, corridor * plan.size).flatMap((spot) => {
      const tile = plan.projection.inverse().apply(spot);
      const isWithin = rim.bits[Math.floor(tile.y) * rim.width + Math.floor(tile.x)] === 0;
      const end = isWithin ? nearest(kept, tile, corridor / 2) : gaps.find((gap) => apart(gap, tile) < 3 * corridor);
      return end ? [end] : [];
    }),
  );
  // Several spots of one colour are ornaments.
  const lone = (spots: Spot[]): Spot[] => (spots.length > 1 ? [] : spots);
  const marks = endsByColour(lone(green), lone(red), lone(blue));
  const marked = [...marks.starts, ...marks.exits];
  const free = gaps.filter((gap) => marked.every((mark) => apart(gap, mark) > 1.5 * corridor));
  const ends = marked.length === 2 ? 2 : marked.length + free.length;
  const joined = main.area / pieces.reduce((sum, { area }) => sum + area, 0);
  if (joined < LEAST_JOINED[ends === 2 ? 'withEnds' : 'without']) return undefined;
  const grid = tileGrid(kept.width, kept.height, (x, y) => !kept.has(x, y));
  const cells = (spots: readonly Spot[]): Cell[] => spots.map(({ x, y }) => grid.cellAt(x, y));
  const centre = ends === 1 ? nearest(kept, main.middle, 2 * corridor) : undefined;
  // Ends that lie apart far more often mean a misreading than a maze with no route.
  if ([...marked, ...(centre ? [centre] : [])].some(({ x, y }) => numbers[y * kept.width + x] !== main.number))
    return undefined;
  return {
    grid,
    starts: cells(marks.starts),
    exits: cells(marks.exits),
    gaps: cells(free),
    centre: centre && cells([centre])[0],
    projection: plan.projection,
  };
}

/** A figure in tiles, parted into ink, floor and outside. */
class FloorPlan {
  /** Of a tile, in pixels. */
  readonly size: number;
  /** In tiles. */
  readonly corridor: number;
  readonly projection: Projection;
  readonly outside: Mask;
  readonly ink: Mask;

  constructor({ walls, scraps, box, corridor }: Figure) {
    const size = Math.max(1, Math.round(corridor / TILES_ACROSS));
    this.size = size;
    this.corridor = corridor / size;
    const radius = STEP * Math.ceil(DISC * this.corridor + 1);
    const margin = radius / STEP + 2;
    const [left, top] = [box.left - margin * size, box.top - margin * size];
    const [width, height] = [box.right - box.left, box.bottom - box.top].map(
      (side) => Math.ceil(side / size) + 2 * margin,
    );
    this.projection = Projection.scaling(size, left, top);
    // Any ink makes a tile wall, so that no thin line is lost.
    const inTiles = (ink: Mask): Mask => {
      const tiles = new Mask(width, height);
      for (let y = Math.max(0, top); y < Math.min(ink.height, top + height * size); y++) {
        for (let x = Math.max(0, left); x < Math.min(ink.width, left + width * size); x++) {
          if (ink.has(x, y)) tiles.bits[Math.floor((y - top) / size) * width + Math.floor((x - left) / size)] = 1;
        }
      }
      return tiles;
    };
    const border = inTiles(walls);
    const covered = coveredByDisc(border, radius);
    const lesser = inTiles(scraps).patches('corners');
    // An arrow or a word that reaches in from outside is no wall.
    const intruders = new Set<number>([0]);
    for (let tile = 0; tile < covered.bits.length; tile++) if (covered.bits[tile]) intruders.add(lesser.numbers[tile]);
    const ink = Mask.of(border, (tile) => border.bits[tile] === 1 || !intruders.has(lesser.numbers[tile]));
    this.ink = ink;
    // One step on, the outside has also taken the slivers that the disc left along the border.
    const { bits } = covered.grown();
    this.outside = Mask.of(ink, (tile) => bits[tile] === 1 && !ink.bits[tile]);
  }
}

function coveredByDisc(walls: Mask, radius: number): Mask {
  const room = walls.distances();
  const { numbers } = Mask.of(walls, (tile) => room[tile] > radius).patches('sides');
  const reach = Mask.of(walls, (tile) => numbers[tile] === numbers[0]).distances();
  return Mask.of(walls, (tile) => reach[tile] <= radius);
}

/** The middles of the spots of a colour. None, if it also draws lines. */
function spotsOf(picture: Shades, shade: Shade, corridor: number): Spot[] {
  const { patches } = Mask.of(picture, (pixel) => picture.shades[pixel] === shade).patches('corners');
  if (patches.some((patch) => extentOf(patch) > 4 * corridor)) return [];
  return patches.filter(({ area }) => area >= Math.max(6, (corridor / 4) ** 2)).map(({ middle }) => middle);
}

function nearest(floor: Pick<Mask, 'has'>, spot: Spot, reach: number): Spot | undefined {
  let best: Spot | undefined;
  for (let y = Math.floor(spot.y - reach); y <= spot.y + reach; y++) {
    for (let x = Math.floor(spot.x - reach); x <= spot.x + reach; x++) {
      if (floor.has(x, y) && (!best || apart({ x, y }, spot) < apart(best, spot))) best = { x, y };
    }
  }
  return best;
}

function apart(a: Spot, b: Spot): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
