import type { Random } from '#main/engine/random/random';
import type { EndKind } from '#main/formats/drawing';
import { isDarkDetail } from '#main/pictures/figure/maze-shape';
import { gapBetween, type Spot } from '#shared/grid/geometry';
import type { Cell } from '#shared/grid/grid';
import { Maze, type MazeData } from '#shared/maze/maze';
import { unpackContours } from '#shared/maze/shape-art';
import type { SceneFloor } from './scene-floors';

export type MazeEnds = Pick<MazeData, 'start' | 'exits'>;

/* A bearing is a direction from the middle of the maze, in turns clockwise from the top. */

/** The exit lies opposite the start, give or take this share of a turn. */
const SPREAD = 0.15;
/** How many of the doors near each end's bearing are considered. */
const NEAREST = 4;
/** If no pair of doors leaves room for the pictures, both bearings are turned by each of these. */
const DETOURS = [0, 0.125, -0.125, 0.25] as const;
/** A pair is taken at once if the pictures leave the maze this share of its planned size. */
const LARGE_ENOUGH = 0.92;
/** A dot or a star keeps this share of the figure's width from an eye, which it could be taken for. */
const FROM_EYES = 0.17;

interface Candidate {
  readonly cell: Cell;
  /** In turns. */
  readonly miss: number;
}

/** Chooses two doors on opposite sides of a floor. `sample` is any of its mazes. */
export class EndChooser {
  private readonly doors: Record<EndKind, readonly Cell[]>;

  constructor(
    floor: SceneFloor,
    private readonly sample: Maze,
  ) {
    const { geometry } = sample.grid;
    const eyes = eyesOf(sample);
    const isClear = (cell: Cell): boolean =>
      eyes.every((point) => gapBetween(point, geometry.centre(cell)) > FROM_EYES * geometry.width);
    const doorsOf = (end: EndKind, usual: Cell): readonly Cell[] => {
      const all = floor.doorsOf(sample, end);
      const clear = all.filter(isClear);
      return clear.length >= NEAREST ? clear : all.length > 0 ? all : [usual];
    };
    this.doors = { start: doorsOf('start', sample.start), exit: doorsOf('exit', sample.exits[0]) };
  }

  /** `sizeOf` tells how large a maze can be printed beside its pictures, where 1 is the planned size. */
  choose(bearing: number, random: Random, sizeOf: (maze: Maze) => number): MazeEnds {
    const { sample } = this;
    const opposite = bearing + 0.5 + SPREAD * (random.below(201) / 100 - 1);
    let [best, bestSize]: [MazeEnds, number] = [{ start: sample.start, exits: sample.exits }, 0];
    for (const detour of DETOURS) {
      for (const ends of this.pairsNear(bearing + detour, opposite + detour)) {
        const size = sizeOf(Maze.from({ ...sample.data, ...ends }));
        if (size >= LARGE_ENOUGH) return ends;
        if (size > bestSize) [best, bestSize] = [ends, size];
      }
    }
    return best;
  }

  /** The best come first. Doors that lie close together make no pair. */
  private pairsNear(startBearing: number, exitBearing: number): MazeEnds[] {
    const { grid } = this.sample;
    const least = Math.max(1, (Math.min(grid.width, grid.height) - 1) / 2);
    const exits = this.doorsNear('exit', exitBearing);
    return this.doorsNear('start', startBearing)
      .flatMap((start) => exits.map((exit) => ({ start: start.cell, exit: exit.cell, miss: start.miss + exit.miss })))
      .filter(({ start, exit }) => grid.distance(start, exit) >= least)
      .sort((a, b) => a.miss - b.miss)
      .map(({ start, exit }) => ({ start, exits: [exit] }));
  }

  private doorsNear(end: EndKind, bearing: number): Candidate[] {
    const { geometry } = this.sample.grid;
    const doors = this.doors[end].map((cell) => {
      const { x, y } = geometry.centre(cell);
      const turns = Math.atan2(x / geometry.width - 0.5, 0.5 - y / geometry.height) / (2 * Math.PI) - bearing;
      return { cell, miss: Math.abs(turns - Math.round(turns)) };
    });
    // Where doors are many, neighbours would all be equally good or bad, so some are skipped.
    const step = Math.max(1, Math.round(doors.length / 4 / NEAREST));
    return doors
      .sort((a, b) => a.miss - b.miss)
      .filter((_, at) => at % step === 0)
      .slice(0, NEAREST);
  }
}

/** Points on the edges of a figure's dark details. */
function eyesOf({ data: { depiction } }: Maze): Spot[] {
  const details = depiction?.kind === 'shape' ? depiction.details : [];
  return details.filter(({ fill }) => isDarkDetail(fill)).flatMap(({ contours }) => unpackContours(contours).flat());
}
