import type { Build } from '#shared/grid/build';
import { type Cell, type Direction, directionsOf, Side } from '#shared/grid/grid';
import { CARDINALS, Cardinal } from '#shared/grid/square/cardinals';
import { TiledGrid } from '#shared/grid/tiled/tiled-grid';
import type { MazeGrid } from '#shared/maze/maze';
import type { Recipe } from '#shared/maze/recipe';
import { Mark } from '#shared/recording/recording';
import { DisjointSets } from '../carving/disjoint-sets';
import { firstWalkableCell, lastWalkableCell, walkableCells } from '../carving/floor';
import { Random } from '../random/random';
import type { Recorder, Structure, Tracer } from '../recording/observers';
import { rankedSides, SpanningTree } from './spanning-tree';

/** Two floors get one staircase, plus another for each so many cells of a floor's side length. */
const SIDE_PER_STAIRS = 4;
const MOST_STAIRS = 6;

/**
 * Adds floors, stairs and crossings to any generator. They are planned first, each floor is then carved separately, and
 * a final spanning tree joins everything into one maze.
 */
export class FloorsAndCrossings {
  readonly grid: TiledGrid;
  private readonly random: Random;
  private readonly plain: TiledGrid;

  /** `floor` is a blank grid, whose shape every floor gets. */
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

  /** Maps a cell of the one-floor grid to the same place on the given floor. */
  cellOn(level: number, cell: Cell): Cell {
    const [x, y] = this.floor.pointOf(cell);
    return this.plain.cellOf([x, y, level]) as Cell;
  }

  /** Carves one floor on a separate grid and copies it in. The recorder receives the cells of the whole grid. */
  carveFloor<Result>(level: number, carve: (floor: MazeGrid, recorder?: Recorder) => Result): Result {
    const { recorder, grid } = this;
    const floor = this.floor.clone();
    const copySide = (cell: Cell, direction: Direction): void => {
      const there = this.cellOn(level, cell);
      if (grid.side(there, direction) === floor.side(cell, direction)) return;
      grid.setSide(there, direction, floor.side(cell, direction));
      recorder?.side(there, direction);
    };
    const cells = walkableCells(floor);
    const copyAll = (): void => {
      for (const cell of cells) for (const way of directionsOf(floor)) copySide(cell, way);
    };
    if (level === 0) recorder?.begin(grid, Mark.Rock);
    const mark = (cell: Cell, shown: Mark): void => recorder?.mark(this.cellOn(level, cell), shown);
    const relay: Recorder | undefined = recorder && {
      begin(_, shown) {
        copyAll();
        for (const cell of cells) mark(cell, shown);
      },
      tracer: recorder.tracer && relayTo(recorder.tracer, (cell) => cell && this.cellOn(level, cell)),
      side: copySide,
      mark,
      note: (kind, cell, note) => recorder.note(kind, this.cellOn(level, cell), note),
      step: (head) => recorder.step(head && this.cellOn(level, head)),
    };
    const result = carve(floor, relay);
    copyAll();
    return result;
  }

  /** Removes the loops that stairs and crossings have made, and reconnects what they have cut off. */
  join(): void {
    const { grid, recorder, random } = this;
    for (let tunnel = this.plain.size; tunnel < grid.size; tunnel++) recorder?.mark(tunnel, Mark.Plain);
    const [fixed, passages = [], walls = []] = rankedSides(grid, (cell, way) =>
      grid.fixedWays(cell) & (1 << way) ? 0 : grid.side(cell, way) === Side.Passage ? 1 : 2,
    );
    const tree = new SpanningTree(grid, recorder);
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

  /** Records the cells that they join in `sets`, so that crossings and stairs alone never form a loop. */
  private planCrossings(percent: number, sets: DisjointSets): [Cell[], Cell[]] {
    const { plain, random } = this;
    const bridges: [Cell[], Cell[]] = [[], []];
    const [crossed, spared] = [new Set<Cell>(), new Set<Cell>()];
    for (const cell of random.shuffled(walkableCells(plain))) {
      if (!random.chance(percent) || spared.has(cell)) continue;
      const around = CARDINALS.map((way) => plain.neighbour(cell, way));
      // One diagonal neighbour must not be a crossing, so that the bridge and the tunnel can always be connected.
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

  /** Tries a few places for each staircase, and takes the one farthest from other stairs and from the ends. */
  private planStairs(floors: number, taken: Set<Cell>, sets: DisjointSets): Cell[] {
    const { plain, random } = this;
    const { count } = plain.tiling;
    const first = walkableCells(plain).filter((cell) => cell <= count);
    const flights = Math.min(MOST_STAIRS, 1 + Math.floor(Math.sqrt(first.length) / SIDE_PER_STAIRS));
    const marks = [firstWalkableCell(plain), lastWalkableCell(plain)];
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
        // The places that were tried move to the back of the list.
        places.push(...places.splice(0, places.indexOf(tried[tried.length - 1]) + 1));
        sets.unite(foot, foot + count);
        stairs.push(foot);
        marks.push(foot, foot + count);
      }
    }
    return sorted(stairs);
  }
}

function sorted(cells: Cell[]): Cell[] {
  return cells.sort((a, b) => a - b);
}

/** A tracer that passes everything on, with the cells of one floor turned into those of the whole grid. */
function relayTo(tracer: Tracer, place: (cell: Cell) => Cell): Tracer {
  const placed = (structure: Structure): Structure => ({
    get length() {
      return structure.length;
    },
    *entries() {
      for (const entry of structure.entries()) yield { ...entry, cell: place(entry.cell), other: place(entry.other) };
    },
  });
  return {
    mostEntries: tracer.mostEntries,
    watch: (algorithm, ...structures) => tracer.watch(algorithm, ...structures.map(placed)),
    ran: (line, cell = 0, other = 0) => tracer.ran(line, place(cell), place(other)),
  };
}
