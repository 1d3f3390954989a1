import { planHazards } from '../game/levels';
import type { RuleSet } from '../game/rules';
import { type Cell, directionsOf, Hazard, Side } from '../grid/grid';
import { Maze, type MazeData } from '../maze/maze';
import type { Recipe } from '../maze/recipe';

export const COURSE_SIZES = ['small', 'medium', 'large', 'huge'] as const;
export type CourseSize = (typeof COURSE_SIZES)[number];

/** Loops let racers take different ways. A huge maze is seen only in part, so it has fewer dead ends. */
const SHAPES = {
  small: { width: 10, height: 7, loops: 10 },
  medium: { width: 16, height: 10, loops: 15 },
  large: { width: 26, height: 16, loops: 20 },
  huge: { width: 60, height: 40, loops: 60 },
} as const;

/** No head start leaves less of the way than this. */
const FEWEST_STEPS = 2;

export function courseRecipe(size: CourseSize, rules: RuleSet, seed: string): Recipe {
  const shape = SHAPES[size];
  const hazards = rules === 'adventure' && { hazards: planHazards(shape.width * shape.height, 'many') };
  return { generator: 'backtracker', seed, ...shape, ...hazards };
}

/** The maze of one round, and how far each of its cells is from the exit. */
export class Course {
  readonly maze: Maze;
  private readonly distances: Uint32Array;
  /** For each cell, its neighbour on a shortest walk to the exit. */
  private readonly onward = new Map<Cell, Cell>();

  constructor(data: MazeData) {
    // A hidden trap would hurt only the leader, and then warn everyone behind. So all traps show from the start.
    this.maze = Maze.from({ ...data, pieces: { ...data.pieces, trapsVisible: true } });
    const { grid, exits } = this.maze;
    this.distances = new Uint32Array(grid.size);
    const reached = new Set(exits);
    for (const cell of reached) {
      for (const way of directionsOf(grid)) {
        const next = grid.neighbour(cell, way);
        if (grid.side(cell, way) !== Side.Passage || reached.has(next)) continue;
        reached.add(next);
        this.distances[next] = this.distances[cell] + 1;
        this.onward.set(next, cell);
      }
    }
  }

  /** The steps of the shortest walk from the start. */
  get length(): number {
    return this.stepsToExit(this.maze.start);
  }

  /** By the shortest walk, which passes no wall. */
  stepsToExit(cell: Cell): number {
    return this.distances[cell];
  }

  /** The same maze, with its start that share of the way along the shortest walk, and never on a hazard. */
  withHeadStart(share: number): Maze {
    const { grid, data } = this.maze;
    const stepsLeft = Math.max(FEWEST_STEPS, Math.round(this.length * (1 - share)));
    let { start } = data;
    for (let cell = start; this.stepsToExit(cell) >= stepsLeft; cell = this.onward.get(cell) as Cell)
      if (grid.hazardAt(cell) === Hazard.None) start = cell;
    return Maze.from({ ...data, start });
  }
}
