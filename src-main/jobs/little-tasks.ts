import { type EventBatch, RunEvent } from '#shared/game/event-log';
import type { MazeId, OpenMaze } from '#shared/game/ids';
import { Run } from '#shared/game/run';
import type { LittlePlan, LittleSheet } from '#shared/modes/little/mode';
import type { Effort } from '#shared/modes/little/tiers';
import { inLanguage } from '#shared/text/tables';
import { UserError } from '#shared/text/user-error';
import { littleMaze } from '../engine/little/little-maze';
import { animalSheet } from '../print/writers/animal-sheet';
import { idOf } from '../store/maze-codec';
import { shortestWalkIn } from './judge';

export const LITTLE_TASKS = {
  littleMaze(plan: LittlePlan): OpenMaze {
    const { data } = littleMaze(plan);
    return { id: idOf(data), data };
  },
  /** Throws unless the log wins the plan's own maze. */
  judgeLittle({ plan, maze: played, events }: { plan: LittlePlan; maze: MazeId; events: EventBatch }): Effort {
    const maze = littleMaze(plan);
    if (idOf(maze.data) !== played) throw new UserError('run.impossible');
    const { status, steps } = Run.replay(maze, 'classic', events);
    if (status !== 'won') throw new UserError('store.notWon');
    const twinkles = events.codes.filter((code) => code === RunEvent.Hint).length;
    return { steps, twinkles, par: shortestWalkIn(maze) ?? steps };
  },
  littleSheet: ({ plan, animal, paper, language }: LittleSheet): Uint8Array =>
    inLanguage(language, () => animalSheet(littleMaze(plan), animal, paper)),
};
