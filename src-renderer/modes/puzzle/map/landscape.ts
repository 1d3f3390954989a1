import type { Subject } from '#renderer/board/paint/art';
import { hashAt } from '#renderer/board/places/brush';
import type { PicturePen } from '#renderer/illustrations/illustration.tsx';
import { SampleMaze } from '#renderer/illustrations/sample-maze';
import type { Place } from '#shared/game/places';
import { gapBetween, type Spot } from '#shared/grid/geometry';
import { Side } from '#shared/grid/grid';
import { Cardinal } from '#shared/grid/square/cardinals';
import type { Road } from './road';

/** In CSS pixels. */
const CELL = 36;
const CLEAR_OF_ROAD = 34;
/** The maze begins above the stretch, so that the wall below its first row runs along the top. */
const ORIGIN: Spot = { x: -CELL / 2, y: 6 - CELL };
const SHARE_WITH_PIECE = 0.07;

export interface Landscape {
  readonly place: Place;
  /** The pieces that stand about in it. */
  readonly pieces: readonly Subject[];
  readonly seed: number;
}

/** Draws a maze of the place, with its walls cleared away along the road and round each stop. */
export function drawLandscape(pen: PicturePen, road: Road, { place, pieces, seed }: Landscape): void {
  const [columns, rows] = [road.width, road.height].map((pixels) => Math.ceil(pixels / CELL) + 2);
  const maze = new SampleMaze('square', columns, rows, seed);
  const { grid } = maze;
  const line = road.legs.flat();
  const isClear = (x: number, y: number): boolean => {
    const spot = { x: ORIGIN.x + x * CELL, y: ORIGIN.y + y * CELL };
    const isNear = (stop: Spot): boolean => gapBetween(spot, { x: stop.x, y: stop.y + 16 }) < 0.5 * road.picture + 34;
    return road.stops.some(isNear) || line.some((on) => gapBetween(spot, on) < CLEAR_OF_ROAD);
  };
  const homes = [];
  for (let y = 0; y < rows - 1; y++) {
    for (let x = 0; x < columns - 1; x++) {
      const cell = maze.at(x, y);
      if (y === 0) grid.setSide(cell, Cardinal.South, Side.Strong);
      if (isClear(x + 1, y + 0.5)) grid.open(cell, Cardinal.East);
      if (isClear(x + 0.5, y + 1)) grid.open(cell, Cardinal.South);
      if (y > 0 && hashAt(x, y, seed) < SHARE_WITH_PIECE && !isClear(x + 0.5, y + 0.5)) homes.push(cell);
    }
  }
  const shown = pieces.length > 0 ? homes : [];
  pen.placed({ ...ORIGIN, scale: CELL }, () => {
    pen.terrain({ grid, place });
    for (const [at, cell] of shown.entries()) pen.piece(grid, pieces[at % pieces.length], cell, 0.9);
  });
}
