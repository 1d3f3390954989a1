import { startOf, statusOf, step } from '#shared/game/step';
import { type Cell, type Direction, directionsOf } from '#shared/grid/grid';
import { Route, WAIT } from '#shared/grid/route';
import { HuntChase } from '#shared/hunt/hunt-chase';
import type { Maze } from '#shared/maze/maze';
import { BOULDER } from '#shared/pieces/boulder';
import { HUNTER } from '#shared/pieces/hunter';
import { periodOf } from '#shared/pieces/kind';
import { PATROL } from '#shared/pieces/patrol';
import type { Position } from '#shared/pieces/position';
import { Wave } from '../search/wave';

/** A floor whose way is not found within this many states is made anew. Stored logs depend on it. */
const MOST_STATES = 2500;
/** Weighting the estimate finds a short way much sooner than the shortest. */
const HASTE = 2;

interface State {
  readonly position: Position;
  readonly move: Direction;
  readonly parent?: State;
}

/** A way to the key and out among sleeping hunters that costs no health, and needs no tool and no boulder. */
export function unhurtWay(maze: Maze, guardsKey: boolean): Route | undefined {
  const { grid, pieces } = maze;
  const conditions = { maze, rules: 'adventure', monsters: true } as const;
  const [toKey, toExit] = [pieces.keys[0], maze.exits[0]].map((goal) => {
    const distances: number[] = [];
    new Wave(grid).spread([goal], { visit: (cell: Cell, steps) => (distances[cell] = steps) });
    return distances;
  });
  const period = Math.max(1, ...pieces.of(PATROL).map(periodOf));
  const seen = new Set<string>();
  const open: State[][] = [];
  let least = 0;
  const offer = (state: State): void => {
    const { cell, keys, moves, pieceCells, spent } = state.position;
    const hazards = spent.filter((each) => grid.hazardAt(each));
    const name = `${cell} ${keys} ${moves % period} ${pieceCells.hunter} ${hazards} ${HuntChase.of(state.position).stateKey}`;
    if (seen.has(name)) return;
    seen.add(name);
    const rank = moves + HASTE * (keys > 0 ? toExit[cell] : toKey[cell] + toExit[pieces.keys[0]]);
    open[rank] ??= [];
    open[rank].push(state);
    least = Math.min(least, rank);
  };
  offer({ position: { ...startOf(maze), chase: HuntChase.asleep(pieces.of(HUNTER).length, guardsKey) }, move: WAIT });
  while (least < open.length && seen.size < MOST_STATES) {
    const state = open[least]?.pop();
    if (!state) least++;
    else if (statusOf(maze, state.position) === 'won') return new Route(maze.start, Uint8Array.from(movesTo(state)));
    else
      for (const move of [WAIT, ...directionsOf(grid)]) {
        if (move !== WAIT && !(grid.passages(state.position.cell) & (1 << move))) continue;
        const taken = step(conditions, state.position, move);
        if (taken?.damage === 0 && !taken.pieceMoves.some(({ kind }) => kind === BOULDER))
          offer({ position: taken.after, move, parent: state });
      }
  }
  return undefined;
}

function movesTo({ parent, move }: State): Direction[] {
  return parent ? [...movesTo(parent), move] : [];
}
