import type { Build } from '#shared/grid/build';
import { type Cell, type Direction, directionsOf, type Grid, Side } from '#shared/grid/grid';
import { CARDINALS, Cardinal } from '#shared/grid/square/cardinals';
import { TiledGrid } from '#shared/grid/tiled/tiled-grid';
import type { MazeGrid } from '#shared/maze/maze';
import type { Recipe } from '#shared/maze/recipe';
import { Mark } from '#shared/recording/recording';
import { DisjointSets } from '../carving/disjoint-sets';
import { firstFloorCell, lastFloorCell } from '../carving/floor';
import { Random } from '../random/random';
import type { Recorder } from '../recording/observers';
import { rankedSides, Spanning } from './spanning';

/** Between two floors: one flight, and another for so many cells along a floor's side. */
const SIDE_PER_STAIRS = 4;
const MOST_STAIRS = 6;

/**
 * Floors, stairs and crossings round what any generator carves. They are planned first, each floor is then carved by
 * itself, and a last pass over disjoint sets makes one tree of it all.
 */
export class Structure {
  readonly grid: TiledGrid;
  private readonly random: Random;
  private readonly plain: TiledGrid;

  /** `floor` is walled, and every floor gets its shape. */
  constructor(
    private readonly floor: MazeGrid,
    { seed, grid: kind = 'square', floors = 1, weave = 0 }: Recipe,
    private readonly recorder?: Recorder,
  ) {
    this.random = new Random(seed, 'structure');
    const bare: Build = { kind, ...(floors > 1 && { floors }) };
    this.plain = this.shaped(bare);
    const sets = new DisjointSets(this.plain.size);
    const bridges = weave > 0 ? this.planCrossings(weave, sets) : undefined;
    const stairs = floors > 1 ? this.planStairs(floors, new Set(bridges?.flat()), sets) : undefined;
    this.grid = this.shaped({ ...bare, ...(stairs && { stairs }), ...(bridges?.flat().length && { bridges }) });
  }

  /** Where a cell of the pattern lies on that floor. */
  cellOn(level: number, cell: Cell): Cell {
    const [x, y] = this.floor.pointOf(cell);
    return this.plain.cellOf([x, y, level]) as Cell;
  }

  /** Has a floor carved by itself, and takes it over. The recorder sees the work in its place in the whole. */
  carveFloor<Result>(level: number, carve: (floor: MazeGrid, recorder?: Recorder) => Result): Result {
    const { recorder, grid } = this;
    const floor = this.floor.clone();
    const copySide = (cell: Cell, direction: Direction): void => {
      const there = this.cellOn(level, cell);
      if (grid.side(there, direction) === floor.side(cell, direction)) return;
      grid.setSide(there, direction, floor.side(cell, direction));
      recorder?.side(there, direction);
    };
    const forEachCell = (visit: (cell: Cell) => void): void => {
      for (let cell = 0; cell < floor.size; cell++) if (!floor.isSolid(cell)) visit(cell);
    };
    const copyAll = (): void => forEachCell((cell) => directionsOf(floor).forEach((way) => void copySide(cell, way)));
    if (level === 0) recorder?.begin(grid, Mark.Rock);
    const mark = (cell: Cell, shown: Mark): void => recorder?.mark(this.cellOn(level, cell), shown);
    const relay: Recorder | undefined = recorder && {
      begin(_, shown) {
        copyAll();
        forEachCell((cell) => mark(cell, shown));
      },
      side: copySide,
      mark,
      note: (kind, cell, note) => recorder.note(kind, this.cellOn(level, cell), note),
      step: (head) => recorder.step(head && this.cellOn(level, head)),
    };
    const result = carve(floor, relay);
    copyAll();
    return result;
  }

  /** Closes the passages that stairs and crossings have made into loops, and opens walls where they cut something off. */
  join(): void {
    const { grid, recorder, random } = this;
    for (let tunnel = this.plain.size; tunnel < grid.size; tunnel++) recorder?.mark(tunnel, Mark.Plain);
    const [fixed, passages = [], walls = []] = rankedSides(grid, (cell, way) =>
      grid.fixedWays(cell) & (1 << way) ? 0 : grid.side(cell, way) === Side.Passage ? 1 : 2,
    );
    const tree = new Spanning(grid, recorder);
    tree.keep(fixed);
    tree.offer([...random.shuffled(passages), ...random.shuffled(walls)]);
  }

  private shaped(build: Build): TiledGrid {
    const { floor } = this;
    const grid = TiledGrid.walled(floor.width, floor.height, build);
    for (let cell = 1; cell < grid.size; cell++) {
      const [x, y] = grid.pointOf(cell);
      if (floor.isSolid(floor.cellOf([x, y]) as Cell)) grid.makeSolid(cell);
    }
    return grid;
  }

  /** `sets` learns what they join, so that no ring is made of crossings and stairs alone. */
  private planCrossings(percent: number, sets: DisjointSets): [Cell[], Cell[]] {
    const { plain, random } = this;
    const bridges: [Cell[], Cell[]] = [[], []];
    const [crossed, spared] = [new Set<Cell>(), new Set<Cell>()];
    for (const cell of random.shuffled(floorCellsOf(plain))) {
      if (!random.chance(percent) || spared.has(cell)) continue;
      const around = CARDINALS.map((way) => plain.neighbour(cell, way));
      // One corner stays plain, so that the two ways can always be joined round it.
      const corner = around
        .map((next, way) => plain.neighbour(next, (way + 1) % 4))
        .find((at) => !plain.isSolid(at) && !crossed.has(at));
      if (!corner || around.some((next) => plain.isSolid(next))) continue;
      const [north, east, south, west] = around.map((next) => sets.rootOf(next));
      const makesRing =
        north === south || east === west || (north === east && south === west) || (north === west && south === east);
      if (makesRing) continue;
      sets.unite(around[Cardinal.North], around[Cardinal.South]);
      sets.unite(around[Cardinal.East], around[Cardinal.West]);
      bridges[random.below(2)].push(cell);
      crossed.add(cell);
      for (const next of [...around, corner]) spared.add(next);
    }
    return [sorted(bridges[0]), sorted(bridges[1])];
  }

  /** As far from each other, and from the ends, as a few tries find. */
  private planStairs(floors: number, taken: Set<Cell>, sets: DisjointSets): Cell[] {
    const { plain, random } = this;
    const { count } = plain.tiling;
    const first = floorCellsOf(plain).filter((cell) => cell <= count);
    const flights = Math.min(MOST_STAIRS, 1 + Math.floor(Math.sqrt(first.length) / SIDE_PER_STAIRS));
    const marks = [firstFloorCell(plain), lastFloorCell(plain)];
    const stairs: Cell[] = [];
    for (let level = 0; level < floors - 1; level++) {
      const isFree = (foot: Cell): boolean =>
        [foot, foot + count].every((cell) => !taken.has(cell) && !marks.includes(cell));
      const places = random.shuffled(first).map((cell) => cell + level * count);
      const room = (foot: Cell): number => Math.min(...marks.map((mark) => plain.distance(foot, mark)));
      for (let left = flights; left > 0; left--) {
        const tried = places
          .filter((foot) => isFree(foot) && sets.rootOf(foot) !== sets.rootOf(foot + count))
          .slice(0, 4);
        const [foot] = tried.sort((a, b) => room(b) - room(a));
        if (foot === undefined) break;
        // Those that lost get their turn again last.
        places.push(...places.splice(0, places.indexOf(tried[tried.length - 1]) + 1));
        sets.unite(foot, foot + count);
        stairs.push(foot);
        marks.push(foot, foot + count);
      }
    }
    return sorted(stairs);
  }
}

function floorCellsOf(grid: Grid): Cell[] {
  return Array.from({ length: grid.size }, (_, cell) => cell).filter((cell) => !grid.isSolid(cell));
}

function sorted(cells: Cell[]): Cell[] {
  return cells.sort((a, b) => a - b);
}
