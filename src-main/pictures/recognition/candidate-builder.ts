import { gapsOf } from '#main/formats/import/resolve/ends';
import { checkTileCount, middleOf, tileGrid } from '#main/formats/import/resolve/tiles';
import {
  type DecodedPicture,
  type MappedPicture,
  type ParsedMaze,
  shownSize,
  type Uncertainty,
} from '#main/formats/reader';
import { gapBetween, type Spot } from '#shared/grid/geometry';
import type { Cell } from '#shared/grid/grid';
import type { Projection } from '#shared/grid/projection';
import { PictureMap } from '#shared/maze/picture-map';
import type { Remark } from '#shared/text/remark';
import type { EndPlaces, MazeFloor } from './floor/maze-floor';
import { followsFloor } from './floor/path';
import { findMarks } from './lattice/marks';
import { findOutline } from './lattice/outline';
import type { FoundLattice } from './lattice-search';
import type { PlacedCostMap } from './picture-analysis';
import { PixelClass } from './pixels/classify';
import type { Mask } from './pixels/mask';
import { lineOf } from './route-picture';

export type PictureMaze = ParsedMaze & { readonly picture: MappedPicture };

type EndCells = Required<Pick<ParsedMaze, 'starts' | 'exits' | 'otherMarks' | 'gaps'>> & Pick<ParsedMaze, 'room'>;

const TILES = { unit: 'tiles', usualEnds: 'corners', starts: [], exits: [] } as const;
/** In corridor widths. A finer lattice has its walls in the right places too, but gives the wrong step count. */
const MIN_PITCH = 0.7;

/** Converts lattices and floors found in a picture into `ParsedMaze` candidates. */
export class CandidateBuilder {
  constructor(
    private readonly picture: DecodedPicture,
    /** From the analysed (possibly cropped) pixels to the coordinates that the user sees. */
    private readonly toShown: Projection,
  ) {}

  /** Includes the gaps and, if the picture is drawn exactly, the coloured marks. */
  ofLattice({ detection, projection, after }: FoundLattice, maxSide: number): PictureMaze {
    const { grid, tiled, isExact } = detection;
    checkTileCount(grid.width, grid.height, maxSide);
    const marks = isExact ? findMarks(detection) : { starts: [], exits: [] };
    const shape = tiled.isLattice ? findOutline(grid, [...marks.starts, ...marks.exits]) : undefined;
    const remarks: Remark[] = [];
    if (detection.wallClasses.some((kind) => kind !== PixelClass.Faint))
      remarks.push({ key: 'importing.colouredWalls' });
    if (after) remarks.push({ key: `importing.${after}` });
    if (grid.area !== detection.picture.classes.length) {
      const { width: across, height: down } = shownSize(this.picture);
      const values = { width: grid.width, height: grid.height, across, down };
      remarks.push({ key: isExact ? 'importing.scaled' : 'importing.uneven', values });
    }
    if (shape) remarks.push({ key: 'importing.shape' });
    const middles = (edges: readonly number[]): number[] => edges.slice(1).map((end, at) => (edges[at] + end) / 2);
    const corridor = tiled.columns.slice(Number(tiled.hasRooms)).slice(0, 2);
    const picture = this.placed(projection, [tiled.columns, tiled.rows].map(middles), corridor);
    const inverted = detection.hasLightWalls;
    return { ...TILES, ...marks, grid: shape?.grid ?? grid, gaps: shape?.doors, inverted, remarks, picture };
  }

  /** A free-form maze whose cells are the tiles of the cost map. `places` are in those tiles. */
  ofFloor({ costMap, projection, hasLightWalls }: PlacedCostMap, floor: Mask, places: EndPlaces): PictureMaze {
    const grid = tileGrid(floor.width, floor.height, (x, y) => !floor.has(x, y));
    const middles = [grid.width, grid.height].map((length) => Array.from({ length }, (_, at) => at + 0.5));
    return {
      ...TILES,
      grid,
      inverted: hasLightWalls,
      ...cellsOf(places, ({ x, y }) => grid.cellAt(Math.floor(x), Math.floor(y))),
      // This floor comes straight from the pixels, so every route on it agrees with them.
      agreesWith: () => true,
      remarks: [{ key: 'importing.freeForm', values: { width: grid.width, height: grid.height } }],
      picture: { ...this.placed(projection, middles, [0, costMap.corridor]), isFreeForm: true },
    };
  }

  /** A placeholder that lets the page show a picture in which no maze was found. */
  placeholder(failure: Uncertainty): ParsedMaze {
    const picture = this.placed(this.toShown.inverse(), [[0], [0]], [0, 1]);
    return { ...TILES, grid: tileGrid(1, 1, () => false), failure, picture };
  }

  /** Adds a check that the maze's route follows the floor of the cost map. */
  checkedOn({ costMap, region, projection }: PlacedCostMap, parsed: PictureMaze): PictureMaze {
    const toTiles = this.toShown.after(projection).inverse();
    const map = new PictureMap(parsed.picture.map);
    const at = (x: number, y: number): Spot => toTiles.apply(map.spotOf([x, y]));
    const isCoarse = [at(2, 0), at(0, 2)].every((spot) => gapBetween(spot, at(0, 0)) > MIN_PITCH * costMap.corridor);
    const agreesWith: ParsedMaze['agreesWith'] = (route, { grid }, picture) => {
      const line = lineOf(route, grid, picture).map((spot) => toTiles.apply(spot));
      return (isCoarse || region.isSparse) && followsFloor(costMap, line);
    };
    return { ...parsed, agreesWith };
  }

  /** Adds the marks found on the cost map to a lattice maze. */
  withMarks(placed: PlacedCostMap, floor: MazeFloor, parsed: PictureMaze): PictureMaze {
    const map = new PictureMap(parsed.picture.map);
    const toTiles = this.toShown.after(placed.projection).inverse();
    // A nearby stroke can distort a shaped maze's outline, so drop its gaps unless the floor shows as many.
    const gaps = parsed.gaps && parsed.gaps.length !== floor.gaps()?.length ? [] : parsed.gaps;
    const middles = gapsOf({ ...parsed, gaps }).map(middleOf);
    const spots = middles.map((cell) => toTiles.apply(map.spotOf(parsed.grid.pointOf(cell))));
    const { starts, exits, otherMarks } = this.cellsAt(placed, floor.places(spots), parsed);
    return { ...parsed, starts, exits, otherMarks, gaps };
  }

  /** Converts places on the cost map to cells of the maze. Places with no floor nearby are dropped. */
  cellsAt({ costMap, projection }: PlacedCostMap, places: EndPlaces, { grid, picture }: PictureMaze): EndCells {
    const toShown = this.toShown.after(projection);
    const map = new PictureMap(picture.map);
    return cellsOf(places, (spot) => {
      const point = map.floorNear(toShown.apply(spot), grid);
      const isNear = point && gapBetween(toShown.inverse().apply(map.spotOf(point)), spot) < costMap.corridor;
      return isNear ? grid.cellAt(...point) : undefined;
    });
  }

  /** `corridor` holds the x positions of the two sides of one corridor. */
  private placed(projection: Projection, [columns, rows]: number[][], corridor: number[]): MappedPicture {
    const toShown = this.toShown.after(projection);
    const [from, to] = corridor.map((x) => toShown.apply({ x, y: 0 }));
    const map = { columns, rows, matrix: toShown.matrix, corridor: gapBetween(from, to) };
    return { ...this.picture, map, isFreeForm: false };
  }
}

function cellsOf(places: EndPlaces, cellAt: (spot: Spot) => Cell | undefined): EndCells {
  const [starts, exits, otherMarks, gaps] = [places.starts, places.exits, places.otherMarks, places.gaps].map((spots) =>
    spots.flatMap((spot) => cellAt(spot) ?? []),
  );
  return { starts, exits, otherMarks, gaps, room: places.room && cellAt(places.room) };
}
