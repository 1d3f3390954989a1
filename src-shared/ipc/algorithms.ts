import type { JobId, MazeId, OpenMaze } from '../game/ids';
import type { Standing } from '../game/run';
import type { Cell } from '../grid/grid';
import type { Moves } from '../grid/route';
import type { Analysis, Difficulty, HeatMap, Rating } from '../maze/analysis';
import type { Recipe } from '../maze/recipe';
import type { RecordingData } from '../recording/recording';
import type { TraceDetail, TracedId } from '../recording/trace';

/** A maze that is asked for. */
export interface MazeOrder {
  readonly recipe: Recipe;
  /** Lets main vary the recipe until the maze is about that hard. */
  readonly aim?: Difficulty;
}

/** Why generating a maze is slow: its size, its shape (for a random walk), or the search for a difficulty. */
export type Slowness = 'size' | 'shape' | 'search';

export interface MakeRequest extends MazeOrder {
  readonly job: JobId;
  readonly record: boolean;
  /** Adds the pseudocode's lines and the data structures to the recording. */
  readonly trace?: TraceDetail;
}

export interface MadeMaze {
  readonly maze: OpenMaze;
  readonly recording?: RecordingData;
  /** The difficulty that was reached, for an order with an aim. */
  readonly rating?: Rating;
}

export interface FoundRoute {
  readonly moves: Moves;
  /** What walking it would cost. */
  readonly damage: number;
  /**
   * Set if the route was checked against the pieces. It can then be survived even if its damage exceeds the health,
   * thanks to healing.
   */
  readonly survives?: boolean;
  /** Set if the solver has ignored a shut gate or a boulder, which stops the walk. */
  readonly isBlocked?: boolean;
  /** Set when the search ran out of memory and settled for a route that is merely survivable. */
  readonly approximate?: boolean;
}

export interface RouteRequest {
  readonly job: JobId;
  readonly maze: MazeId;
  readonly standing: Standing;
}

export interface Exploration {
  readonly found: FoundRoute | null;
  readonly visited: number;
  /** Set when this solver failed although there is a route. */
  readonly gaveUp: boolean;
  readonly recording?: RecordingData;
}

/** Every named generator makes `runs` square mazes, and every named solver solves them all. */
export interface ComparisonOrder {
  readonly generators: readonly string[];
  readonly solvers: readonly string[];
  readonly recipe: Pick<Recipe, 'width' | 'height' | 'seed' | 'loops'>;
  readonly runs: number;
}

export const MAZE_STATISTICS = ['deadEnds', 'junctions', 'solutionLength', 'decisions', 'difficulty'] as const;
export type MazeStatistic = (typeof MAZE_STATISTICS)[number];
export const SOLVER_STATISTICS = ['visited', 'steps'] as const;
export type SolverStatistic = (typeof SOLVER_STATISTICS)[number];

/** One statistic of one generator's mazes, or of one solver on them, over all runs. */
export interface Measurement {
  readonly generator: string;
  readonly solver?: string;
  readonly statistic: MazeStatistic | SolverStatistic;
  readonly mean?: number;
  readonly deviation?: number;
}

/** The longest side of a lesson's maze. So small a run needs no worker. */
export const MAX_TRACED_SIDE = 16;

/** An algorithm to run on a small square grid. A solver ignores the seed. A generator takes only the solid cells. */
export interface TraceRequest {
  readonly algorithm: TracedId;
  readonly seed: string;
  readonly width: number;
  readonly height: number;
  readonly cells: Uint8Array;
  readonly start: Cell;
  readonly exit: Cell;
}

export interface TracedRun {
  /** It has a frame for each line that ran. */
  readonly recording: RecordingData;
  /** Set for a solver. It has no moves if there is no route. */
  readonly search?: { readonly visited: number; readonly moves?: Moves };
}

/** The channels for looking at mazes and algorithms. */
export interface AlgorithmsContract {
  /** Makes a maze only to be looked at: main does not hold it. */
  'maze.preview': { request: MakeRequest; reply: MadeMaze };
  /** Refuses an order that cannot be made, without carving anything. Null if it is made quickly. */
  'maze.estimate': { request: MazeOrder & { job: JobId }; reply: Slowness | null };
  'maze.trace': { request: TraceRequest; reply: TracedRun };
  'route.explore': { request: RouteRequest & { solver: string; record: boolean }; reply: Exploration };
  'maze.analyse': { request: { job: JobId; maze: MazeId }; reply: Analysis };
  'maze.compare': { request: ComparisonOrder & { job: JobId }; reply: readonly Measurement[] };
  'maze.heatMap': { request: { job: JobId; maze: MazeId; from: Cell }; reply: HeatMap };
  /** Null for a maze that no recipe rebuilds. */
  'share.code': { request: { job: JobId; maze: MazeId }; reply: string | null };
  /** The whole maze as `MAZE[…]`; null if that would be too long. */
  'share.message': { request: { job: JobId; maze: MazeId }; reply: string | null };
  'share.read': { request: { code: string }; reply: Recipe };
}
