import { gapsOf } from '#main/formats/import/draft/ends';
import { middleOf } from '#main/formats/import/draft/gaps';
import { checkTileCount, tileGrid } from '#main/formats/import/draft/tiles';
import type { DecodedPicture, Draft, SourcePicture, Uncertainty } from '#main/formats/reader';
import { gapBetween, type Spot } from '#shared/grid/geometry';
import type { Cell } from '#shared/grid/grid';
import type { Projection } from '#shared/grid/projection';
import { PictureMap } from '#shared/maze/picture-map';
import type { Remark } from '#shared/text/remark';
import type { FloorReading, Places } from './floor/floor-reading';
import { keepsToFloor } from './floor/way';
import { findMarks } from './lattice/marks';
import { shapeIn } from './lattice/surroundings';
import type { Mask } from './pixels/mask';
import { Shade } from './pixels/shades';
import { lineOf } from './route-line';
import type { FoundLattice } from './search';
import type { PlacedPlan } from './study';

export type PictureDraft = Draft & { readonly picture: SourcePicture };

type Cells = Required<Pick<Draft, 'starts' | 'exits' | 'otherMarks' | 'gaps'>> & Pick<Draft, 'room'>;

const TILES = { unit: 'tiles', usualEnds: 'corners', starts: [], exits: [] } as const;

/** Converts lattices and floors found in a picture into `ParsedMaze` candidates. */
export class PictureDrafts {
  constructor(
    private readonly picture: DecodedPicture,
    /** From the analysed (possibly cropped) pixels to the coordinates that the user sees. */
    private readonly toShown: Projection,
  ) {}

  /** Includes the gaps and, if the picture is drawn exactly, the coloured marks. */
  ofLattice({ reading, projection, after }: FoundLattice, maxSide: number): PictureDraft {
    const { grid, tiling, isExact } = reading;
    checkTileCount(grid.width, grid.height, maxSide);
    const marks = isExact ? findMarks(reading) : { starts: [], exits: [] };
    const shape = tiling.isLattice ? shapeIn(grid, [...marks.starts, ...marks.exits]) : undefined;
    const remarks: Remark[] = [];
    if (reading.wallShades.some((shade) => shade !== Shade.Faint)) remarks.push({ key: 'importing.colouredWalls' });
    if (after) remarks.push({ key: `importing.${after}` });
    if (grid.area !== reading.picture.shades.length) {
      const { raster, scale } = this.picture;
      const [across, down] = [raster.width, raster.height].map((side) => Math.round(side * scale));
      const values = { width: grid.width, height: grid.height, across, down };
      remarks.push({ key: isExact ? 'importing.scaled' : 'importing.uneven', values });
    }
    if (shape) remarks.push({ key: 'importing.shape' });
    const middles = (edges: readonly number[]): number[] => edges.slice(1).map((end, at) => (edges[at] + end) / 2);
    const corridor = tiling.columns.slice(Number(tiling.hasRooms)).slice(0, 2);
    const picture = this.placed(projection, [tiling.columns, tiling.rows].map(middles), corridor);
    const inverted = reading.hasLightWalls;
    return { ...TILES, ...marks, grid: shape?.grid ?? grid, gaps: shape?.doors, inverted, remarks, picture };
  }

  /** A free-form maze whose cells are the tiles of the cost map. `places` are in those tiles. */
  ofFloor({ plan, projection, hasLightWalls }: PlacedPlan, floor: Mask, places: Places): PictureDraft {
    const grid = tileGrid(floor.width, floor.height, (x, y) => !floor.has(x, y));
    const middles = [grid.width, grid.height].map((length) => Array.from({ length }, (_, at) => at + 0.5));
    return {
      ...{ ...TILES, grid, inverted: hasLightWalls },
      ...cellsOf(places, ({ x, y }) => grid.cellAt(Math.floor(x), Math.floor(y))),
      // This floor comes straight from the pixels, so every route on it agrees with them.
      agreesWith: () => true,
      remarks: [{ key: 'importing.freeForm', values: { width: grid.width, height: grid.height } }],
      picture: { ...this.placed(projection, middles, [0, plan.corridor]), isFreeForm: true },
    };
  }

  /** A placeholder that lets the page show a picture in which no maze was found. */
  ofNothing(failure: Uncertainty): Draft {
    const picture = this.placed(this.toShown.inverse(), [[0], [0]], [0, 1]);
    return { ...TILES, grid: tileGrid(1, 1, () => false), failure, picture };
  }

  /** Adds a check that the maze's route follows the floor of the cost map. */
  checkedOn({ plan, figure, projection }: PlacedPlan, draft: PictureDraft): PictureDraft {
    const toTiles = this.toShown.after(projection).inverse();
    const map = new PictureMap(draft.picture.map);
    const at = (x: number, y: number): Spot => toTiles.apply(map.spotOf([x, y]));
    // A lattice that is too fine has its walls in the right places too, but gives the wrong number of steps.
    const isCoarse = [at(2, 0), at(0, 2)].every((spot) => gapBetween(spot, at(0, 0)) > 0.7 * plan.corridor);
    const agreesWith: Draft['agreesWith'] = (route, { grid }, picture) => {
      const line = lineOf(route, grid, picture).map((spot) => toTiles.apply(spot));
      return (isCoarse || figure.isHall) && keepsToFloor(plan, line);
    };
    return { ...draft, agreesWith };
  }

  /** Adds the marks found on the cost map to a lattice maze. */
  withMarks(placed: PlacedPlan, reading: FloorReading, draft: PictureDraft): PictureDraft {
    const [map, toTiles] = [new PictureMap(draft.picture.map), this.toShown.after(placed.projection).inverse()];
    // A nearby stroke can distort a shaped maze's outline, so drop its gaps unless the floor shows as many.
    const gaps = draft.gaps && draft.gaps.length !== reading.gaps()?.length ? [] : draft.gaps;
    const spots = gapsOf({ ...draft, gaps }).map((gap) => toTiles.apply(map.spotOf(draft.grid.pointOf(middleOf(gap)))));
    const { starts, exits, otherMarks } = this.cellsAt(placed, reading.places(spots), draft);
    return { ...draft, starts, exits, otherMarks, gaps };
  }

  /** Converts places on the cost map to cells of the maze. Places with no floor nearby are dropped. */
  cellsAt({ plan, projection }: PlacedPlan, places: Places, { grid, picture }: PictureDraft): Cells {
    const toShown = this.toShown.after(projection);
    return cellsOf(places, (spot) => {
      const map = new PictureMap(picture.map);
      const point = map.floorNear(toShown.apply(spot), grid);
      const isNear = point && gapBetween(toShown.inverse().apply(map.spotOf(point)), spot) < plan.corridor;
      return isNear ? grid.cellAt(...point) : undefined;
    });
  }

  /** `corridor` holds the x positions of the two sides of one corridor. */
  private placed(projection: Projection, [columns, rows]: number[][], corridor: number[]): SourcePicture {
    const toShown = this.toShown.after(projection);
    const [from, to] = corridor.map((x) => toShown.apply({ x, y: 0 }));
    const map = { columns, rows, matrix: toShown.matrix, corridor: Math.hypot(to.x - from.x, to.y - from.y) };
    return { ...this.picture, map, isFreeForm: false };
  }
}

function cellsOf(places: Places, cellAt: (spot: Spot) => Cell | undefined): Cells {
  const [starts, exits, otherMarks, gaps] = [places.starts, places.exits, places.otherMarks, places.gaps].map((spots) =>
    spots.flatMap((spot) => cellAt(spot) ?? []),
  );
  return { starts, exits, otherMarks, gaps, room: places.room && cellAt(places.room) };
}
