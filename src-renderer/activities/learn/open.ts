import { PathLines } from '#renderer/board/scene/path-lines';
import type { Activity } from '#renderer/shell/activity';
import type { Services } from '#renderer/shell/services';
import type { JobId } from '#shared/game/ids';
import { Run } from '#shared/game/run';
import { Route } from '#shared/grid/route';
import type { AlgorithmInfo, Catalogue } from '#shared/ipc/catalogue';
import { Maze } from '#shared/maze/maze';
import { freshSeed } from '#shared/maze/seed';
import type { RecordingData } from '#shared/recording/recording';
import type { TracedId } from '#shared/recording/trace';
import { Runner, type SolverRow } from '../solver-race/runner';
import { SolverRace } from '../solver-race/solver-race';
import { AlgorithmLesson } from './algorithm-lesson';
import { GeneratorRace } from './generator-race';
import { algorithmAfter } from './lesson-mazes';
import { LessonRun } from './lesson-run';

/** Loops let the solvers find routes of different lengths. */
const SOLVER_RACE = { generator: 'kruskal', width: 25, height: 17, loops: 60, exit: 'edge' } as const;
const RACING_SOLVERS = ['bfs', 'dfs', 'a-star', 'greedy'];
const GENERATOR_RACE = { width: 14, height: 14 } as const;
const RACING_GENERATORS = ['backtracker', 'prim', 'kruskal', 'division', 'wilson', 'eller'];

/** Lessons and races have mazes of their own, so the game that waits behind them learns nothing and counts no help. */
interface Page extends Services {
  readonly director: {
    load(fetch: (job: JobId) => Promise<Activity>, use: (viewer: Activity) => void): Promise<boolean>;
    view(viewer: Activity, other: { setup: undefined }): void;
  };
}

export function algorithmCalled({ generators, solvers }: Catalogue, id: string): AlgorithmInfo {
  return [...generators, ...solvers].find((info) => info.id === id) as AlgorithmInfo;
}

export function openLesson(page: Page, algorithm: TracedId): Promise<boolean> {
  const next = algorithmAfter(algorithm);
  const goToNext = (): unknown => (next ? openLesson(page, next) : openGeneratorRace(page));
  return show(page, async () => {
    const run = await LessonRun.fetch(page.client, algorithm);
    return new AlgorithmLesson(page, algorithmCalled(page.catalogue, algorithm), run, goToNext);
  });
}

export async function openSolverRace(page: Page): Promise<void> {
  const { client, catalogue, stage } = page;
  const hasOpened = await show(page, async (job) => {
    const recipe = { ...SOLVER_RACE, seed: freshSeed() };
    const { id, data } = (await client.call('maze.generate', { job, recipe, record: false })).maze;
    const run = new Run(Maze.from(data), 'classic');
    const { standing, maze } = run;
    const rows: SolverRow[] = [];
    for (const solver of RACING_SOLVERS) {
      const result = await client.call('route.explore', { job, maze: id, standing, solver, record: true });
      const links = result.found ? await PathLines.of(maze.grid, new Route(maze.start, result.found.moves)) : undefined;
      rows.push({ solver: algorithmCalled(catalogue, solver), style: rows.length + 1, chosen: true, result, links });
    }
    return new SolverRace(page, run, rows, undefined, undefined);
  });
  if (hasOpened) stage.activityOf(SolverRace)?.setSplit(true);
}

export function openGeneratorRace(page: Page): Promise<boolean> {
  const { client, catalogue, board } = page;
  return show(page, async (job) => {
    const runners: Runner[] = [];
    for (const generator of RACING_GENERATORS) {
      const recipe = { ...GENERATOR_RACE, generator, seed: freshSeed() };
      const { recording } = await client.call('maze.preview', { job, recipe, record: true, trace: 'steps' });
      const row = { solver: algorithmCalled(catalogue, generator), style: runners.length + 1, chosen: true };
      runners.push(new Runner(row, recording as RecordingData));
    }
    return new GeneratorRace(board, runners);
  });
}

function show({ director }: Page, fetch: (job: JobId) => Promise<Activity>): Promise<boolean> {
  return director.load(fetch, (viewer) => director.view(viewer, { setup: undefined }));
}
