import { makeFloor } from '#main/engine/expedition/expedition';
import type { Descent } from '#shared/expedition/descent';
import { Expedition } from '#shared/expedition/expedition';
import type { ExpeditionPlan, Floor } from '#shared/expedition/plan';
import { RELICS } from '#shared/expedition/relics/registry';
import { Mover } from '#shared/game/event-log';
import { lettersOf } from '#shared/grid/square/cardinals';
import { mazeOfBoard, movesOf } from './boards';

export function floorOf(board: object, rest: Partial<Floor> = {}): Floor {
  const rumour = { x: 1, y: 1, radius: 3 };
  const wares = [...RELICS.keys()];
  return { maze: mazeOfBoard(board).data, place: 'cave', torch: 100, movesPerToll: 3, rumour, wares, ...rest };
}

export const relicCalled = (id: string) => RELICS.find((relic) => relic.id === id);

export function expeditionOver(floors: Floor[], ...relics: string[]): Expedition {
  const plan: ExpeditionPlan = { seed: 'test', floors };
  return new Expedition(plan, relics.map(relicCalled));
}

export function walk<D extends Descent>(descent: D, moves: string | Iterable<number>): D {
  for (const move of typeof moves === 'string' ? movesOf(moves) : moves)
    if (!descent.run.step(move, Mover.Keys, 0)) throw new Error('That move is not allowed.');
  return descent;
}

/** From full health at a floor's start: always the move that hurts most. */
export function routeToDeath(seed: string, depth: number): string {
  const descent = expeditionOver([makeFloor(seed, depth).floor]);
  const { run } = descent;
  const moves: number[] = [];
  while (descent.status === 'playing') {
    const [dearest] = [0, 1, 2, 3]
      .filter((way) => run.canStep(way))
      .sort((a, b) => run.foresee([b]).damage - run.foresee([a]).damage);
    moves.push(dearest);
    walk(descent, [dearest]);
  }
  return lettersOf(Uint8Array.from(moves));
}
