import { gapBetween, type Spot } from '../../../../src-shared/grid/geometry';
import type { Cell } from '../../../../src-shared/grid/grid';
import type { Projection } from '../../../../src-shared/grid/projection';
import { PictureMap } from '../../../../src-shared/maze/picture-map';
import type { Remark } from '../../../../src-shared/text/remark';
import type { DecodedPicture, Draft, SourcePicture, Uncertainty } from '../../reader';
import { gapsOf } from '../draft/ends';
import { checkTileCount, tileGrid } from '../draft/tiles';
import { keepsToFloor, type Places } from './floor/floor-reading';
import { findMarks } from './lattice/marks';
import { shapeIn } from './lattice/surroundings';
import type { Mask } from './pixels/mask';
import { Shade } from './pixels/shades';
import { lineOf } from './route-line';
import type { FoundLattice } from './search';
import type { PlacedPlan } from './study';

export type PictureDraft = Draft & { readonly picture: SourcePicture };

/** Turns what was found in a picture into readings for the judge. */
export class PictureDrafts {
  constructor(
    private readonly picture: DecodedPicture,
    /** From the pixels that were studied to those of the picture as it is shown. */
    private readonly toShown: Projection,
  ) {}

  /** With the marks and gaps that the lattice itself shows. */
  ofLattice({ reading, projection, after }: FoundLattice, maxSide: number): PictureDraft {
    const { grid, tiling, isExact } = reading;
    checkTileCount(grid.width, grid.height, maxSide);
    const seen = findMarks(reading);
    const shape = tiling.isLattice ? (shapeIn(grid, [...seen.starts, ...seen.exits]) ?? shapeIn(grid, [])) : undefined;
    // A coloured word on the paper round a shape is no mark.
    const [starts, exits] = [seen.starts, seen.exits].map((cells) =>
      cells.filter((cell) => !shape?.grid.isSolid(cell)),
    );
    const remarks: Remark[] = [];
    if (reading.wallShades.some((shade) => shade !== Shade.Faint)) remarks.push({ key: 'importing.colouredWalls' });
    if (after) remarks.push({ key: `importing.${after}` });
    if (grid.area !== reading.picture.shades.length) {
      const { raster, scale } = this.picture;
      const [across, down] = [raster.width, raster.height].map((side) => Math.round(side * scale));
      remarks.push({
        key: isExact ? 'importing.scaled' : 'importing.uneven',
        values: { width: grid.width, height: grid.height, across, down },
      });
    }
    if (shape) remarks.push({ key: 'importing.shape' });
    const [columns, rows] = [tiling.columns, tiling.rows].map((edges) =>
      edges.slice(1).map((end, at) => (edges[at] + end) / 2),
    );
    const [from, to] = tiling.columns.slice(Number(tiling.hasRooms));
    const picture = this.placed(projection, columns, rows, [from, to], false);
    const tiles = { grid: shape?.grid ?? grid, unit: 'tiles', usualEnds: 'corners' } as const;
    return { ...tiles, starts, exits, gaps: shape?.doors, inverted: reading.hasLightWalls, remarks, picture };
  }

  /** The floor in small tiles. `places` are in those tiles. */
  ofFloor({ plan, projection, hasLightWalls }: PlacedPlan, floor: Mask, places: Places): PictureDraft {
    const grid = tileGrid(floor.width, floor.height, (x, y) => !floor.has(x, y));
    const [columns, rows] = [grid.width, grid.height].map((length) => Array.from({ length }, (_, at) => at + 0.5));
    return {
      ...{ grid, unit: 'tiles', usualEnds: 'corners', inverted: hasLightWalls },
      ...cellsOf(places, ({ x, y }) => grid.cellAt(Math.floor(x), Math.floor(y))),
      // This floor is the pixels themselves.
      agreesWith: () => true,
      remarks: [{ key: 'importing.freeForm', values: { width: grid.width, height: grid.height } }],
      picture: this.placed(projection, columns, rows, [0, plan.corridor], true),
    };
  }

  /** For a picture in which no maze was found. It can still be shown. */
  ofNothing(failure: Uncertainty): Draft {
    const picture = this.placed(this.toShown.inverse(), [0], [0], [0, 1], false);
    return {
      grid: tileGrid(1, 1, () => false),
      unit: 'tiles',
      starts: [],
      exits: [],
      usualEnds: 'corners',
      failure,
      picture,
    };
  }

  /** The same reading, whose routes are to be held against that plan. */
  checkedOn({ plan, projection }: PlacedPlan, draft: PictureDraft): PictureDraft {
    const toTiles = this.toShown.after(projection).inverse();
    const map = new PictureMap(draft.picture.map);
    const [corner, ...neighbours] = (
      [
        [0, 0],
        [2, 0],
        [0, 2],
      ] as const
    ).map((point) => toTiles.apply(map.spotOf(point)));
    // A lattice that is too fine has its walls in the right places too, but counts the wrong steps.
    const isCoarse = neighbours.every((spot) => gapBetween(spot, corner) > 0.7 * plan.corridor);
    const agreesWith: Draft['agreesWith'] = (route, { grid }, picture) =>
      isCoarse &&
      keepsToFloor(
        plan,
        lineOf(route, grid, picture).map((spot) => toTiles.apply(spot)),
      );
    return { ...draft, agreesWith };
  }

  /** A lattice sees only red, green and blue. The plan also sees what stands among them, and what else could be an end. */
  withPlaces(placed: PlacedPlan, places: Places, draft: PictureDraft): PictureDraft {
    const { starts, exits, otherMarks } = this.cellsAt(placed, places, draft);
    // The outline of a shape is only inferred, and a stroke beside it can pass for more of the maze.
    if (draft.gaps && places.gaps.length === 0) return { ...draft, starts, exits, otherMarks, gaps: [] };
    const isPair = draft.starts.length === 1 && draft.exits.length > 0;
    return isPair && (otherMarks.length <= 2 || gapsOf(draft).length !== 2)
      ? draft
      : { ...draft, starts, exits, otherMarks };
  }

  /** The cells of a reading at places of a plan. A place that has no floor near it is left out. */
  cellsAt(
    { plan, projection }: PlacedPlan,
    places: Places,
    { grid, picture }: PictureDraft,
  ): ReturnType<typeof cellsOf> {
    const toShown = this.toShown.after(projection);
    return cellsOf(places, (spot) => {
      const map = new PictureMap(picture.map);
      const point = map.floorNear(toShown.apply(spot), grid);
      const isNear = point && gapBetween(toShown.inverse().apply(map.spotOf(point)), spot) < plan.corridor;
      return isNear ? grid.cellAt(...point) : undefined;
    });
  }

  /** `corridor` gives the two sides of one. */
  private placed(
    projection: Projection,
    columns: number[],
    rows: number[],
    corridor: number[],
    isFreeForm: boolean,
  ): SourcePicture {
    const toShown = this.toShown.after(projection);
    const [from, to] = corridor.map((x) => toShown.apply({ x, y: 0 }));
    const map = { columns, rows, matrix: toShown.matrix, corridor: Math.hypot(to.x - from.x, to.y - from.y) };
    return { ...this.picture, map, isFreeForm };
  }
}

function cellsOf(
  places: Places,
  cellAt: (spot: Spot) => Cell | undefined,
): Required<Pick<Draft, 'starts' | 'exits' | 'otherMarks' | 'gaps'>> & Pick<Draft, 'room'> {
  const [starts, exits, otherMarks, gaps] = [places.starts, places.exits, places.otherMarks, places.gaps].map((spots) =>
    spots.flatMap((spot) => cellAt(spot) ?? []),
  );
  return { starts, exits, otherMarks, gaps, room: places.room && cellAt(places.room) };
}
