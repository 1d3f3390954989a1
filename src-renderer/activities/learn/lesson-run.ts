import { PathLines } from '#renderer/board/scene/path-lines';
import type { Client } from '#renderer/host/client';
import type { Cell } from '#shared/grid/grid';
import { Route } from '#shared/grid/route';
import type { TracedRun } from '#shared/ipc/algorithms';
import { Playback } from '#shared/recording/playback';
import { type TracedId, traceAt } from '#shared/recording/trace';
import { Inspector } from '../trace/inspector';
import { cellName, type LessonMaze, lessonMazeOf, requestFor, TAUGHT_SOLVERS } from './lesson-mazes';

/** One run of a lesson's algorithm, on the lesson's maze or on one that the student has changed. */
export class LessonRun {
  readonly playback: Playback;
  readonly inspector: Inspector;
  /** For breadth-first search: each cell's steps from the start, as its entry in the queue gave them. */
  readonly distances = new Map<Cell, number>();

  private constructor(
    readonly algorithm: TracedId,
    readonly maze: LessonMaze,
    /** In a solver's lesson, the other solvers have run on the maze too. */
    readonly results: ReadonlyMap<TracedId, TracedRun>,
    readonly route: PathLines | undefined,
  ) {
    const { grid } = maze;
    this.playback = new Playback((results.get(algorithm) as TracedRun).recording);
    this.inspector = Inspector.of(this.playback, grid, { nameOf: (cell) => cellName(grid, cell) }) as Inspector;
    for (let frame = 1; algorithm === 'bfs' && frame <= this.length; frame++)
      for (const { cell, value } of traceAt(this.inspector.trace, frame).structures[0].front)
        this.distances.set(cell, value);
  }

  static async fetch(client: Client, algorithm: TracedId, maze = lessonMazeOf(algorithm)): Promise<LessonRun> {
    const ids = TAUGHT_SOLVERS.includes(algorithm) ? TAUGHT_SOLVERS : [algorithm];
    const runs = await Promise.all(ids.map((id) => client.call('maze.trace', requestFor(id, maze))));
    const moves = runs[ids.indexOf(algorithm)].search?.moves;
    const route = moves && (await PathLines.of(maze.grid, new Route(maze.start, moves)));
    return new LessonRun(algorithm, maze, new Map(ids.map((id, at) => [id, runs[at]])), route);
  }

  get isSolver(): boolean {
    return TAUGHT_SOLVERS.includes(this.algorithm);
  }

  get length(): number {
    return this.playback.recording.steps;
  }
}
