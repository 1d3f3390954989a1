import type { OpenMaze } from '#shared/game/ids';
import type { Cell } from '#shared/grid/grid';
import type { ComparisonOrder, MadeMaze, MakeRequest, MazeOrder, Measurement, Slowness } from '#shared/ipc/algorithms';
import type { Analysis, HeatMap } from '#shared/maze/analysis';
import { Maze, type MazeData } from '#shared/maze/maze';
import { UserError } from '#shared/text/user-error';
import { WRITERS } from '../convert/writers';
import { analyse } from '../engine/analysis/analyse';
import { heatMap } from '../engine/analysis/heat-map';
import { Comparison } from '../engine/comparing/comparison';
import { aimAt } from '../engine/making/difficulty-search';
import { makeMaze } from '../engine/making/make-maze';
import { layFloor } from '../engine/making/mask';
import { Workload } from '../engine/making/workload';
import { FrameRecorder } from '../engine/recording/frame-recorder';
import type { Progress } from '../engine/recording/observers';
import { SOLVERS } from '../engine/solvers/registry';
import { joinChunks } from '../formats/chunks';
import { messageOf } from '../formats/maze-file/message';
import { shareCodeOf } from '../formats/share-code/share-code';
import { idOf, type PackedMaze, unpackMaze } from '../store/maze-codec';

/** The share of the progress bar for the difficulty search. The rest is for carving the chosen maze. */
const SEARCH_SHARE = 0.75;

export const MAZE_TASKS = {
  generate(order: Omit<MakeRequest, 'job'>, progress: Progress): MadeMaze {
    const { recipe, aim, record, trace } = order;
    const recorder = record ? new FrameRecorder({ trace }) : undefined;
    const searched = aim ? SEARCH_SHARE : 0;
    const chosen = aim ? aimAt(recipe, aim, { progress: partOf(progress, 0, searched) }) : recipe;
    const maze = makeMaze(chosen, { recorder, progress: partOf(progress, searched, 1) });
    return { maze: identify(maze), recording: recorder?.finish(), rating: aim && analyse(maze).difficulty };
  },

  weigh(order: MazeOrder): Slowness | null {
    const { recipe, aim } = order;
    // Always lay the floor, because that step refuses an outline with too few cells.
    const floor = layFloor(recipe);
    return new Workload(recipe, () => floor).slowness(aim) ?? null;
  },

  encode(maze: MazeData): Uint8Array {
    return joinChunks(WRITERS.get('maze').write(Maze.from(maze)));
  },

  unpack(maze: PackedMaze): MazeData {
    return unpackMaze(maze).data;
  },

  analyse(maze: MazeData): Analysis {
    return analyse(Maze.from(maze));
  },

  compare({ generators, solvers, recipe, runs }: ComparisonOrder, progress: Progress): Measurement[] {
    const entrants = generators.map((generator) => ({ name: generator, recipe: { ...recipe, generator } }));
    const comparison = new Comparison(
      entrants,
      solvers.map((id) => SOLVERS.get(id)),
      runs,
    );
    return comparison.run({ progress }).flatMap(({ measurements }) => measurements);
  },

  heat({ maze, from }: { maze: MazeData; from: Cell }): HeatMap {
    const { grid } = Maze.from(maze);
    if (!grid.isFloor(from)) throw new UserError('run.impossible');
    return heatMap(grid, from);
  },

  shareCode(maze: MazeData, progress: Progress): string | null {
    return shareCodeOf(Maze.from(maze), { progress }) ?? null;
  },

  message(maze: MazeData): string | null {
    return messageOf(Maze.from(maze)) ?? null;
  },
};

function partOf(progress: Progress, from: number, to: number): Progress {
  return (fraction) => progress(from + fraction * (to - from));
}

function identify({ data }: Maze): OpenMaze {
  return { id: idOf(data), data };
}
