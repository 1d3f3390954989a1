import type { Descent, Score } from '#shared/expedition/descent';
import { Expedition } from '#shared/expedition/expedition';
import type { ExpeditionPlan } from '#shared/expedition/plan';
import type { EventBatch } from '#shared/game/event-log';
import { CAMPAIGN_LENGTH, type PuzzleId } from '#shared/game/puzzles';
import { Hunt } from '#shared/hunt/hunt';
import type { KitId } from '#shared/hunt/kits';
import { Maze, type MazeData } from '#shared/maze/maze';
import type { Miniature } from '#shared/maze/thumbnail';
import type { OpenExpedition } from '#shared/modes/expedition/mode';
import type { OpenPuzzle } from '#shared/modes/puzzle/mode';
import { UserError } from '#shared/text/user-error';
import { planOf } from '../engine/expedition/expedition';
import { huntPlanOf } from '../engine/hunt/hunt';
import { campaignBoard, puzzleCalled } from '../engine/puzzles/puzzles';
import { packLog } from '../store/log-codec';
import { idOf } from '../store/maze-codec';
import { miniatureOf } from '../store/thumbnails';
import { EDITOR_TASKS } from './editor-tasks';
import { EXPORT_TASKS } from './export-tasks';
import { IMPORT_TASKS } from './import-tasks';
import { judge, parOf, shortestWalkIn } from './judge';
import { LITTLE_TASKS } from './little-tasks';
import { MAZE_TASKS } from './maze-tasks';
import { PICTURE_TASKS } from './picture-tasks';
import { ROUTE_TASKS } from './route-tasks';

/** The work that is too heavy for the thread that serves the window. Each input is the worker's own copy. */
export const TASKS = {
  ...MAZE_TASKS,
  ...IMPORT_TASKS,
  ...PICTURE_TASKS,
  ...ROUTE_TASKS,
  ...EXPORT_TASKS,
  ...EDITOR_TASKS,
  ...LITTLE_TASKS,
  judge,
  par: parOf,
  shortestWalk: (maze: MazeData): number | null => shortestWalkIn(Maze.from(maze)),
  puzzle(id: PuzzleId): OpenPuzzle {
    const { maze, appraisal } = puzzleCalled(id);
    return { maze: { id: idOf(maze.data), data: maze.data }, par: appraisal.par };
  },
  puzzleMiniatures: (_: null): Miniature[] =>
    Array.from({ length: CAMPAIGN_LENGTH }, (_, at) => miniatureOf(campaignBoard(at + 1).data)),
  expedition: (seed: string): OpenExpedition => opened(planOf(seed)),
  hunt: (seed: string): OpenExpedition => opened(huntPlanOf(seed)),
  judgeExpedition: ({ seed, events }: LogOnSeed): Judged => judged(Expedition.replay(planOf(seed), events), events),
  judgeHunt({ seed, events }: LogOnSeed): Judged & { kit: KitId; earned: KitId[] } {
    const hunt = Hunt.replay(huntPlanOf(seed), events);
    return { ...judged(hunt, events), kit: hunt.kit.id, earned: hunt.earned };
  },
};

type LogOnSeed = { seed: string; events: EventBatch };
type Judged = { score: Score; packedLog: Uint8Array };

function opened(plan: ExpeditionPlan): OpenExpedition {
  const data = plan.floors[0].maze;
  return { maze: { id: idOf(data), data }, plan };
}

/** Throws unless the replayed game has ended. */
function judged({ status, score }: Descent, events: EventBatch): Judged {
  if (status === 'playing') throw new UserError('store.notWon');
  return { score, packedLog: packLog(events) };
}

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
