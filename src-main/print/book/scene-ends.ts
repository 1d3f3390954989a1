import type { Random } from '#main/engine/random/random';
import type { EndKind } from '#main/formats/drawing';
import type { Cell } from '#shared/grid/grid';
import { Maze, type MazeData } from '#shared/maze/maze';
import type { SceneFloor } from './scene-floors';

export type MazeEnds = Pick<MazeData, 'start' | 'exits'>;

/** The exit lies opposite the start, give or take this share of a turn. */
const SPREAD = 0.17;
/** How many of the doors nearest to each end's bearing are considered. */
const NEAREST = 5;
/** A pair is taken at once if the pictures leave the maze this share of its size. */
const LARGE_ENOUGH = 0.97;

/**
 * Chooses doors on opposite sides, with the start near `bearing`, which is in turns clockwise from the top.
 * `sizeWith` tells how large a maze can be printed beside its pictures, where 1 is the planned size.
 */
export function chooseEnds(
  floor: SceneFloor,
  sample: Maze,
  bearing: number,
  random: Random,
  sizeWith: (maze: Maze) => number,
): MazeEnds {
  const { geometry } = sample.grid;
  const nearest = (end: EndKind, wanted: number, usual: Cell): { cell: Cell; miss: number }[] => {
    const doors = floor.doorsOf(sample, end).map((cell) => {
      const { x, y } = geometry.centre(cell);
      const turns = Math.atan2(x / geometry.width - 0.5, 0.5 - y / geometry.height) / (2 * Math.PI) - wanted;
      return { cell, miss: Math.abs(turns - Math.round(turns)) };
    });
    doors.sort((a, b) => a.miss - b.miss);
    // Where doors are many, neighbours would all be equally good or bad.
    const step = Math.max(1, Math.round(doors.length / 3 / NEAREST));
    return doors.length > 0 ? doors.filter((_, at) => at % step === 0).slice(0, NEAREST) : [{ cell: usual, miss: 0 }];
  };
  const opposite = bearing + 0.5 + SPREAD * (random.below(201) / 100 - 1);
  const exits = nearest('exit', opposite, sample.exits[0]);
  const isApart = (start: Cell, exit: Cell): boolean =>
    2 * sample.grid.distance(start, exit) >= Math.min(floor.width, floor.height) - 1;
  const pairs = nearest('start', bearing, sample.start)
    .flatMap((start) => exits.map((exit) => ({ start: start.cell, exit: exit.cell, miss: start.miss + exit.miss })))
    .filter(({ start, exit }) => start !== exit && isApart(start, exit))
    .sort((a, b) => a.miss - b.miss);
  let [best, bestSize]: [MazeEnds, number] = [{ start: sample.start, exits: sample.exits }, 0];
  for (const { start, exit } of pairs) {
    const ends = { start, exits: [exit] };
    const size = sizeWith(Maze.from({ ...sample.data, ...ends }));
    if (size > bestSize) [best, bestSize] = [ends, size];
    if (size >= LARGE_ENOUGH) break;
  }
  return best;
}
