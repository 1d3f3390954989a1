import type { ExpeditionPlan } from '#shared/expedition/plan';
import type { CommonPlace } from '#shared/game/places';
import type { GridKind } from '#shared/grid/build';
import { GENERATORS } from '../generators/registry';
import { checkSeed } from '../making/check-recipe';
import { Random } from '../random/random';
import { type Blueprint, FloorMaker, type MadeFloor } from './floor-maker';

/* Frozen, like all that these files draw at random: a change would give a stored log other floors. */
const DESCENT: readonly (readonly [width: number, height: number, place: CommonPlace, grid?: GridKind])[] = [
  [12, 12, 'hedge'],
  [15, 13, 'temple'],
  [18, 15, 'dungeon'],
  [19, 19, 'cave', 'hex'],
  [24, 19, 'ice'],
  [27, 27, 'temple', 'polar'],
  [29, 24, 'dungeon'],
  [29, 29, 'cave', 'hex'],
  [33, 30, 'ice'],
  [35, 33, 'forge'],
];
const CARVERS = ['backtracker', 'kruskal', 'hunt-and-kill', 'wilson', 'growing-tree', 'division', 'prim', 'parquet'];

/** A floor of a seed's expedition, from 1. */
export function makeFloor(seed: string, depth: number): MadeFloor {
  checkSeed(seed);
  const [width, height, place, grid] = DESCENT[depth - 1];
  const carvers = new Random(seed, 'expedition').shuffled(CARVERS);
  const blueprint: Blueprint = {
    ...{ width, height, place, grid },
    generator: generatorOf(carvers, depth),
    weakWallPercent: 30 - 2 * depth,
    chambers: Math.ceil(depth / 2),
    gems: (depth < 5 ? 2 : 1) + 2 * (depth % 2),
    potions: depth < 9 ? depth % 2 : 0,
    hoards: 1 - (depth % 2),
    monsters: depth - 1,
    traps: 1 + Math.ceil(depth * 1.4),
    patrols: Math.floor(depth / 3),
    movesPerToll: Math.max(2, 6 - depth),
    torchPercent: Math.max(100, 180 - 20 * depth),
  };
  return new FloorMaker(blueprint, new Random(`${depth}:${seed}`, 'expedition')).make();
}

/** The next in turn that can carve the floor's grid. */
function generatorOf(carvers: readonly string[], depth: number): string {
  let at = -1;
  for (const [, , , grid] of DESCENT.slice(0, depth)) {
    do at = (at + 1) % carvers.length;
    while (grid && GENERATORS.get(carvers[at]).needsSquares);
  }
  return carvers[at];
}

export function planOf(seed: string): ExpeditionPlan {
  return { seed, floors: DESCENT.map((_, at) => makeFloor(seed, at + 1).floor) };
}
