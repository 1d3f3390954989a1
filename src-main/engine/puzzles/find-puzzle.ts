import { COST_UNIT } from '#shared/game/rules';
import { type Cell, directionsOf, Hazard } from '#shared/grid/grid';
import { WAIT } from '#shared/grid/route';
import { PUZZLE_TESTS } from '#shared/ipc/editing';
import { Maze, type MazeGrid } from '#shared/maze/maze';
import type { Recipe } from '#shared/maze/recipe';
import type { PiecesData } from '#shared/pieces/pieces';
import { POTION } from '#shared/pieces/potion';
import { makeMaze } from '../making/make-maze';
import { Random } from '../random/random';
import { unlessUnproven } from '../search/state-search';
import { Appraisal } from './appraisal';

/** What a random board contains, and the conditions that it must meet. */
export interface PuzzleSpec {
  readonly side: number;
  /** Set for a board that is not one floor of plain squares. Such a board needs at least one key. */
  readonly shape?: Pick<Partial<Recipe>, 'height' | 'grid' | 'weave' | 'floors' | 'mask'>;
  readonly health: number;
  readonly monsters?: number;
  readonly traps?: number;
  readonly potions?: number;
  readonly keys?: number;
  readonly patrols?: number;
  /** The allowed range of par. It has an upper limit because a long route is tedious, not hard. */
  readonly par: readonly [number, number];
  /** Whether par has to wait for a patrol. */
  readonly waits?: boolean;
}

/* Never change these or the order of random choices in this file: dates and codes would give different puzzles. */
const GENERATOR_IDS = ['backtracker', 'kruskal', 'wilson'];
const WEAK_PERCENT = 35;
const LOOPS_PERCENT = 20;
const PATROL_TRIES = 6;
/** About how many moves a patrol adds to par. */
const PATROL_DELAY = 2;
/** A board that needs more search states is dropped: its hints would be slow, and nobody could think it through. */
const STATES_FOR_A_PUZZLE = 150_000;

export interface AnalysedPuzzle {
  readonly maze: Maze;
  readonly appraisal: Appraisal;
}

/** Makes random boards from a seed, and yields those that pass every puzzle test and use each kind of piece. */
export function* findPuzzles(spec: PuzzleSpec, seed: string): Generator<AnalysedPuzzle, never> {
  for (const random = new Random(seed, 'puzzle'); ; ) {
    const puzzle = unlessUnproven(() => tryBoard(new RandomBoard(spec, random), spec));
    if (puzzle) yield puzzle;
  }
}

/** Patrols slow the search, so they are added last, across the best route of a board that already passes. */
function tryBoard(draw: RandomBoard, spec: PuzzleSpec): AnalysedPuzzle | undefined {
  const plain = tightened(draw.withoutPatrols());
  const { patrols = 0 } = spec;
  const [least, most] = spec.par;
  if (!isWanted(plain, { par: [least - PATROL_DELAY * patrols, most] })) return undefined;
  if (patrols === 0) return plain;
  const way = plain.appraisal.steps.map(({ after }) => after.cell);
  for (let tries = 0; tries < PATROL_TRIES; tries++) {
    const paths = draw.patrolsAcross(way);
    const puzzle = paths && appraised(withPieces(plain.maze, { patrols: paths }));
    if (puzzle && puzzle.appraisal.par > plain.appraisal.par && isWanted(puzzle, spec)) return puzzle;
  }
  return undefined;
}

/** Lowers the starting health to what the best route needs. */
function tightened(maze: Maze): AnalysedPuzzle {
  const appraisal = new Appraisal(maze, STATES_FOR_A_PUZZLE);
  const spare =
    Math.min(maze.pieces.health, ...appraisal.steps.map(({ after, healed }) => after.health - healed)) - COST_UNIT;
  if (!appraisal.passes('winnable') || appraisal.passes('tight') || spare <= 0) return { maze, appraisal };
  return appraised(withPieces(maze, { health: maze.pieces.health - spare }));
}

function isWanted(
  { maze, appraisal }: AnalysedPuzzle,
  { par: [least, most], waits }: Pick<PuzzleSpec, 'par' | 'waits'>,
): boolean {
  const { par } = appraisal;
  if (par < least || par > most) return false;
  const { steps } = appraisal;
  if (maze.pieces.of(POTION).length > 0 && !steps.some(({ events }) => events.some(({ kind }) => kind === POTION)))
    return false;
  if (waits && !appraisal.proof.route?.moves.includes(WAIT)) return false;
  return PUZZLE_TESTS.every((test) => appraisal.passes(test));
}

function appraised(maze: Maze): AnalysedPuzzle {
  return { maze, appraisal: new Appraisal(maze, STATES_FOR_A_PUZZLE) };
}

function withPieces({ data, pieces }: Maze, changes: PiecesData): Maze {
  return Maze.from({ ...data, pieces: pieces.with(changes).data });
}

/** One random board. Its ends lie anywhere, which makes better puzzles than corners do. */
class RandomBoard {
  private readonly grid: MazeGrid;
  private readonly taken = new Set<Cell>();

  constructor(
    private readonly spec: PuzzleSpec,
    private readonly random: Random,
  ) {
    const { side, shape } = spec;
    const hazards = { monsters: 0, traps: 0, weakWallPercent: WEAK_PERCENT };
    const generator = GENERATOR_IDS[random.below(GENERATOR_IDS.length)];
    this.grid = makeMaze({
      generator,
      seed: random.seed(),
      width: side,
      height: side,
      loops: LOOPS_PERCENT,
      hazards,
      ...shape,
    }).grid;
    for (let cell = 0; cell < this.grid.size; cell++)
      if (this.grid.isSolid(cell) || this.grid.fixtureAt(cell)) this.taken.add(cell);
  }

  withoutPatrols(): Maze {
    const { grid } = this;
    const { side, health, monsters = 0, traps = 0, potions = 0, keys = 0 } = this.spec;
    const apart = (from: Cell, steps: number) => (cell: Cell) => grid.distance(from, cell) >= steps;
    const start = this.freeCell();
    const exit = this.freeCell(apart(start, keys > 0 ? 3 : side - 1));
    const several = <Piece>(count: number, make: () => Piece): Piece[] => Array.from({ length: count }, make);
    const pieces = {
      health,
      trapsVisible: traps > 0,
      keys: several(keys, () => this.freeCell(apart(start, 3))),
      potions: several(potions, () => this.freeCell(apart(start, 2))),
    };
    for (const cell of several(monsters, () => this.freeCell())) grid.setHazard(cell, Hazard.Monster);
    for (const cell of several(traps, () => this.freeCell())) grid.setHazard(cell, Hazard.Trap);
    return Maze.of(grid, { start, exits: [exit], pieces });
  }

  /** Each patrol gets three to five empty cells, so that it is easy to read. Returns undefined if one has no room. */
  patrolsAcross(way: readonly Cell[]): Cell[][] | undefined {
    const { grid, random } = this;
    const taken = new Set(this.taken);
    const any = (cells: readonly Cell[]): Cell | undefined => {
      const free = cells.filter((cell) => !taken.has(cell));
      const cell = free[random.below(free.length)];
      taken.add(cell);
      return cell;
    };
    const beyond = (cell: Cell): Cell[] =>
      directionsOf(grid).flatMap((side) => (grid.passages(cell) & (1 << side) ? grid.neighbour(cell, side) : []));
    const paths = Array.from({ length: this.spec.patrols ?? 0 }, () => {
      const path: Cell[] = [];
      for (let left = 3 + random.below(3); left > 0; left--) {
        // The path grows at either end, so that the best route may cross it at any cell.
        if (random.chance(50)) path.reverse();
        const next = any(path.length > 0 ? beyond(path[path.length - 1]) : way);
        if (next !== undefined) path.push(next);
      }
      return path;
    });
    return paths.every((path) => path.length > 2) ? paths : undefined;
  }

  private freeCell(suits: (cell: Cell) => boolean = () => true): Cell {
    const { grid, random, taken } = this;
    for (;;) {
      const cell = grid.randomCell(random);
      if (taken.has(cell) || !suits(cell)) continue;
      taken.add(cell);
      return cell;
    }
  }
}
