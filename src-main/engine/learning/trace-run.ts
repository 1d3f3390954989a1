import { Side } from '#shared/grid/grid';
import { Cardinal } from '#shared/grid/square/cardinals';
import { SquareGrid } from '#shared/grid/square/square-grid';
import type { TracedRun, TraceRequest } from '#shared/ipc/algorithms';
import { FULL_HEALTH } from '#shared/pieces/pieces';
import { UserError } from '#shared/text/user-error';
import { countFloor, firstWalkableCell } from '../carving/floor';
import { GENERATORS } from '../generators/registry';
import { checkRecipe } from '../making/check-recipe';
import { Random } from '../random/random';
import { FrameRecorder } from '../recording/frame-recorder';
import { Wave } from '../search/wave';
import { SOLVERS } from '../solvers/registry';

/** Runs an algorithm line by line on a lesson's small maze. */
export function traceRun(request: TraceRequest): TracedRun {
  const { algorithm, seed, width, height, start, exit } = request;
  const recorder = new FrameRecorder({ trace: 'lines' });
  const solver = SOLVERS.entries.find(({ id }) => id === algorithm);
  const grid = gridOf(request, solver !== undefined);
  if (solver) {
    if (!grid.isFloor(start) || !grid.isFloor(exit)) throw new UserError('run.impossible');
    const problem = { grid, from: start, goals: [exit], health: FULL_HEALTH, wallsPassable: false };
    const { solution, visited } = solver.search(problem, { recorder });
    return { recording: recorder.finish(), search: { visited, moves: solution?.route.moves } };
  }
  if (!isOneRegion(grid)) throw new UserError('run.impossible');
  const { options } = checkRecipe({ generator: algorithm, seed, width, height });
  GENERATORS.get(algorithm).carve({ grid, options, random: new Random(seed, 'carving'), recorder });
  return { recording: recorder.finish() };
}

/** Copies side by side, so that the result is a sound grid whatever the bytes hold. */
function gridOf({ width, height, cells }: TraceRequest, withPassages: boolean): SquareGrid {
  const [given, grid] = [new SquareGrid(width, height, cells), SquareGrid.walled(width, height)];
  for (let cell = grid.topLeft; cell <= grid.bottomRight; cell++) {
    if (given.isSolid(cell)) grid.makeSolid(cell);
    for (const way of [Cardinal.East, Cardinal.South])
      if (withPassages && given.side(cell, way) === Side.Passage) grid.setSide(cell, way, Side.Passage);
  }
  return grid;
}

/** A generator never ends on a floor that is in several parts. */
function isOneRegion(grid: SquareGrid): boolean {
  const room = grid.clone();
  room.openFloor();
  const floor = countFloor(grid);
  return floor > 0 && new Wave(room).spread([firstWalkableCell(grid)]).visited === floor;
}
