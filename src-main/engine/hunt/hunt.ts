import type { ExpeditionPlan } from '#shared/expedition/plan';
import { startOf } from '#shared/game/step';
import { type Cell, Hazard } from '#shared/grid/grid';
import type { Route } from '#shared/grid/route';
import { watchedFrom } from '#shared/hunt/hunt-chase';
import { SITUATIONS, type Situation } from '#shared/hunt/plan';
import { TOOLS } from '#shared/hunt/tools';
import { Maze } from '#shared/maze/maze';
import { HUNTER } from '#shared/pieces/hunter';
import { cellsOfPiece } from '#shared/pieces/kind';
import { PLATE } from '#shared/pieces/plate';
import { type Blueprint, FloorMaker, type MadeFloor, shuffledWares } from '../expedition/floor-maker';
import { checkSeed } from '../making/check-recipe';
import { Random } from '../random/random';
import { SEEN } from '../search/flags';
import { Wave } from '../search/wave';
import { buildRoom } from './room';
import { CORNER_VAULT, KEEPER_VAULT, LAIR, LATER_VAULTS, type RoomDrawing } from './rooms';
import { unhurtWay } from './unhurt-way';

interface HuntBlueprint extends Partial<Blueprint> {
  readonly size: readonly [width: number, height: number];
  readonly place: Blueprint['place'];
  /** Besides those of its room. */
  readonly hunters: number;
  /** A number picks one of the later vaults, which each seed has in an order of its own. */
  readonly room?: RoomDrawing | number;
}

/* Frozen, like all that these files draw at random: a change would give a stored log other floors. */
const USUAL = {
  ...{ weakWallPercent: 15, chambers: 1, gems: 1, potions: 0, hoards: 0, monsters: 1, traps: 0, patrols: 0 },
  ...{ movesPerToll: 2, torchPercent: 100 },
};
const BLUEPRINTS: Readonly<Record<Situation, HuntBlueprint>> = {
  sleeper: { size: [10, 8], place: 'hedge', hunters: 1, gems: 2, monsters: 2, torchPercent: 250, movesPerToll: 4 },
  vault: { size: [12, 10], place: 'temple', hunters: 2, room: CORNER_VAULT, potions: 1, torchPercent: 200 },
  traps: { size: [14, 11], place: 'cave', hunters: 4, room: 0, monsters: 0, traps: 8 },
  watch: { size: [15, 12], place: 'dungeon', hunters: 4, room: 1, traps: 2, patrols: 3 },
  keeper: { size: [15, 12], place: 'ice', hunters: 3, room: KEEPER_VAULT, monsters: 2, traps: 3, patrols: 1 },
  dark: { size: [15, 12], place: 'cave', hunters: 4, room: 2, monsters: 2, traps: 3, torchPercent: 0 },
  lair: { size: [11, 9], place: 'forge', hunters: 0, room: LAIR, chambers: 0, gems: 0, monsters: 5, torchPercent: 200 },
};
const CARVERS = ['backtracker', 'kruskal', 'hunt-and-kill', 'wilson', 'growing-tree', 'division', 'prim'];
/** More moves of light on a floor with a vault, so that there is time to open it. */
const TORCH_FOR_VAULT = 10;
/** The light with which the dark floor starts. */
const LEAST_TORCH = 12;
/** No hunter sleeps this near the start or another hunter. */
const HUNTER_SPACING = 4;
const MOST_ATTEMPTS = 500;

/** A floor of a seed's hunt, from 1. Its route needs no tool, and only the dark can cost health on it. */
export function makeHuntFloor(seed: string, depth: number): MadeFloor {
  checkSeed(seed);
  const situation = SITUATIONS[depth - 1];
  const { size, hunters, room, ...own } = BLUEPRINTS[situation];
  const order = new Random(seed, 'hunt');
  const generator = order.shuffled(CARVERS)[depth - 1];
  const drawing = typeof room === 'number' ? order.shuffled(LATER_VAULTS)[room] : room;
  const blueprint: Blueprint = { ...USUAL, ...own, width: size[0], height: size[1], generator };
  const isLair = situation === 'lair';
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const random = new Random(`${depth}:${attempt}:${seed}`, 'hunt');
    const made = new FloorMaker(blueprint, random, drawing && ((grid) => buildRoom(grid, drawing, random))).make();
    // Not from `random`, whose state now depends on how many relics there are.
    const later = new Random(`${depth}:${attempt}:${seed}:hunters`, 'hunt');
    const maze = withHunters(Maze.from(made.floor.maze), made.route, hunters, later);
    // The first floor teaches how to answer a hunter, so its hunter has to be woken.
    if (!maze || (depth === 1 && needsNoWaking(maze))) continue;
    const route = unhurtWay(maze, isLair);
    if (!route) continue;
    const forWay = Math.ceil((route.steps * blueprint.torchPercent) / 100);
    const torch = forWay === 0 ? LEAST_TORCH : forWay + (drawing ? TORCH_FOR_VAULT : 0);
    return { floor: { ...made.floor, maze: maze.data, torch, wares: shuffledWares(TOOLS, later), isLair }, route };
  }
  throw new Error(`Floor ${depth} of the hunt ${seed} could not be made.`);
}

export function huntPlanOf(seed: string): ExpeditionPlan {
  return { seed, floors: SITUATIONS.map((_, at) => makeHuntFloor(seed, at + 1).floor) };
}

/** Whether the key and the exit can be reached without a wall, a monster or a watched cell. */
function needsNoWaking(maze: Maze): boolean {
  const { grid, pieces, start, exits } = maze;
  const conditions = { maze, rules: 'adventure', monsters: true } as const;
  const watched = pieces.of(HUNTER).flatMap((cell) => watchedFrom(conditions, startOf(maze), cell));
  const shunned = [...watched, ...grid.cellsWith(Hazard.Monster)];
  const wave = new Wave(grid);
  for (const cell of shunned) wave.flags[cell] = SEEN;
  wave.spread([start]);
  return [...pieces.keys, ...exits].every((cell) => wave.hasReached(cell) && !shunned.includes(cell));
}

/** Each lies beside the way, and watches it from far enough to leave time for an answer. Undefined if they do not fit. */
function withHunters(maze: Maze, route: Route, count: number, random: Random): Maze | undefined {
  const { grid, pieces, start } = maze;
  const conditions = { maze, rules: 'adventure', monsters: true } as const;
  const way = new Set(route.cellsOn(grid));
  const taken = new Set([...way, ...pieces.kinds.flatMap((kind) => pieces.of(kind).flatMap(cellsOfPiece))]);
  const hunters = [...pieces.of(HUNTER)];
  const wanted = hunters.length + count;
  const watchesWay = (cell: Cell): boolean => {
    const watched = watchedFrom(conditions, startOf(maze), cell).filter((each) => way.has(each));
    return watched.length > 0 && watched.every((each) => each !== start && grid.distance(cell, each) > 1);
  };
  const isApart = (cell: Cell): boolean =>
    [start, ...hunters].every((other) => grid.distance(cell, other) >= HUNTER_SPACING) &&
    // One inside a room would spoil its idea.
    pieces.of(PLATE).every((plate) => grid.distance(cell, plate) > HUNTER_SPACING);
  for (const cell of random.shuffled(Array.from({ length: grid.size }, (_, each) => each)))
    if (hunters.length < wanted && grid.isFloor(cell) && !taken.has(cell) && !grid.hazardAt(cell))
      if (isApart(cell) && watchesWay(cell)) hunters.push(cell);
  return hunters.length < wanted ? undefined : Maze.from({ ...maze.data, pieces: pieces.with({ hunters }).data });
}
