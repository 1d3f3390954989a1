/* The rules and a brute force over `--format graph`, which know no grid. */
import { WRITERS } from '#main/convert/writers';
import type { Maze } from '#shared/maze/maze';

const WALLS = { weak: 5, strong: 10 };

export function graphOf(maze: Maze) {
  return JSON.parse(Buffer.concat([...WRITERS.get('graph').write(maze)]).toString());
}

/** By node: each neighbour, with the price of the step. */
export function stepsOf({ nodes, edges, graph }, throughWalls = true): Map<number, [number, number][]> {
  const steps = new Map<number, [number, number][]>(nodes.map(({ id }) => [id, []]));
  const walls = throughWalls ? graph.walls.map(([a, b, kind]) => [a, b, WALLS[kind]]) : [];
  for (const [a, b, price] of [...edges.map(({ source, target }) => [source, target, 0]), ...walls]) {
    steps.get(a).push([b, price]);
    steps.get(b).push([a, price]);
  }
  return steps;
}

/** Tries every sequence of moves, layer by layer. Undefined if none wins within `limit`. */
export function parOfGraph(data, { throughWalls = true, limit = 60 } = {}) {
  const { start, exits, monsters, traps, keys, potions, patrols, health } = data.graph;
  const steps = stepsOf(data, throughWalls);
  const patrolAt = (path: number[], time: number) =>
    [...path, ...path.slice(1, -1).reverse()][time % (2 * path.length - 2)];
  const sooner = new Map<string, number>();
  let layer = [{ at: start, health, gone: [] as (number | string)[], ways: 1 }];
  for (let time = 0; time < limit && layer.length > 0; time++) {
    const nameOf = (at: number, gone: unknown[], when: number) =>
      `${at} ${gone} ${patrols.map((path) => when % (2 * path.length - 2))}`;
    for (const { at, gone, health } of layer)
      sooner.set(nameOf(at, gone, time), Math.max(health, sooner.get(nameOf(at, gone, time)) ?? 0));
    const next = new Map<string, (typeof layer)[number]>();
    for (const before of layer) {
      for (const [at, price] of [...steps.get(before.at), ...(patrols.length > 0 ? [[before.at, 0]] : [])]) {
        if (price >= before.health) continue;
        const isNew = !before.gone.includes(at);
        const met = patrols.flatMap((path, index) => {
          const meets =
            patrolAt(path, time + 1) === at || (patrolAt(path, time + 1) === before.at && patrolAt(path, time) === at);
          return meets && !before.gone.includes(`patrol ${index}`) ? `patrol ${index}` : [];
        });
        const left =
          before.health - price - 25 * met.length - (isNew ? 25 * monsters.includes(at) + 10 * traps.includes(at) : 0);
        if (left <= 0) continue;
        const used = isNew && [monsters, traps, keys, potions].some((list) => list.includes(at)) ? [at] : [];
        const state = {
          at,
          health: Math.min(100, left + (isNew ? 20 * potions.includes(at) : 0)),
          gone: [...before.gone, ...used, ...met].sort(),
        };
        const name = nameOf(at, state.gone, time + 1);
        if (state.health > (sooner.get(name) ?? 0))
          next.set(`${name} ${state.health}`, {
            ...state,
            ways: before.ways + (next.get(`${name} ${state.health}`)?.ways ?? 0),
          });
      }
    }
    layer = [...next.values()];
    const wins = layer.filter(({ at, gone }) => exits.includes(at) && keys.every((key) => gone.includes(key)));
    if (wins.length > 0)
      return {
        par: time + 1,
        health: Math.max(...wins.map((win) => win.health)),
        ways: wins.reduce((sum, win) => sum + win.ways, 0),
      };
  }
  return undefined;
}
