import { oval, TINT } from '../drawing/clipart';
import { filled, outlined, stroked } from '../drawing/graphics';
import { type Cell, type Direction, Side } from '../grid/grid';
import { Cardinal } from '../grid/square/cardinals';
import { type CellKind, GONE } from './kind';
import { type Conditions, dangerAt, moverAt, type Position, sideAt } from './position';
import type { Turn } from './turn';

export const STEPS_PER_MOVE = 2;
const HORNS = 'M-17 -20Q-41 -18 -37 -43Q-30 -30 -12 -31ZM17 -20Q41 -18 37 -43Q30 -30 12 -31Z';
const HEAD = 'M0 -31Q27 -31 27 -7Q27 6 19 15Q24 37 0 37Q-24 37 -19 15Q-27 6 -27 -7Q-27 -31 0 -31Z';

/** It steps towards the player twice after each move, sideways first, and passes no wall. */
export const HUNTER: CellKind = {
  name: 'hunter',
  field: 'hunters',
  version: 3,
  shape: 'cell',
  limit: 100,
  letter: 'H',
  needsPlainSquares: true,
  needs: 'monsters',
  damage: 50,
  blocks: true,
  enter(turn) {
    const { before, after } = turn;
    const index = turn.cellsOf(HUNTER).indexOf(after.cell);
    if (index >= 0 && after.cell !== before.cell) strike(turn, index);
    return true;
  },
  move(turn) {
    if (turn.before.chase) return turn.before.chase.moveHunters(turn);
    for (let index = 0; index < turn.cellsOf(HUNTER).length; index++)
      for (let step = 0; step < STEPS_PER_MOVE; step++) stepTowards(turn, index, turn.after.cell);
  },
  // Its horns and muzzle tell it from a monster without colour.
  draw: ({ colour, ink }) => [
    ...outlined(HORNS, TINT.white, ink),
    ...outlined(HEAD, colour, ink),
    filled('M-21 -14L-4 -7Q-8 1 -15 -1Q-21 -4 -21 -14ZM21 -14L4 -7Q8 1 15 -1Q21 -4 21 -14Z', TINT.white),
    filled(oval(-11, -5, 3.5) + oval(11, -5, 3.5) + oval(-8, 23, 3.5) + oval(8, 23, 3.5), ink),
    stroked('M-17 15Q0 6 17 15', ink, 3.5),
  ],
  tint: TINT.orange,
  glow: 0.5,
  sparks: { count: 30, reach: 1.8, life: 600 },
  sound: [[90, 40, 0, 0.45, 0.7, 'sawtooth']],
  effects: {
    step: { sound: [[150, 70, 0.08, 0.08, 0.55, 'triangle']] },
    lure: {
      sparks: { count: 46, reach: 2, life: 800 },
      sound: [
        [620, 70, 0, 0.3, 0.45, 'sawtooth'],
        [659, 659, 0.26, 0.18, 0.5, 'triangle'],
        [988, 988, 0.36, 0.4, 0.5, 'triangle'],
      ],
      text: 'pieces.hunter.lure',
      caption: 'pieces.hunter.lured',
    },
  },
  deathText: 'pieces.hunter.death',
  adviceText: 'pieces.hunter.advice',
};

/** Where a hunter in `from` goes next on its way to `target`. It is `from` itself if the hunter cannot get nearer. */
export function nextCellOfHunter(conditions: Conditions, position: Position, from: Cell, target: Cell): Cell {
  const { grid } = conditions.maze;
  const canGo = (direction: Direction): boolean =>
    sideAt(conditions, position, from, direction) === Side.Passage &&
    !moverAt(conditions, position, grid.neighbour(from, direction));
  const [here, there] = [grid.pointOf(from), grid.pointOf(target)];
  const sideways = there[0] > here[0] ? Cardinal.East : Cardinal.West;
  if (there[0] !== here[0] && canGo(sideways)) return grid.neighbour(from, sideways);
  const upOrDown = there[1] > here[1] ? Cardinal.South : Cardinal.North;
  return there[1] !== here[1] && canGo(upOrDown) ? grid.neighbour(from, upOrDown) : from;
}

export function stepTowards(turn: Turn, index: number, target: Cell): void {
  const { conditions, after } = turn;
  const from = turn.cellsOf(HUNTER)[index];
  const to = from === GONE ? from : nextCellOfHunter(conditions, after, from, target);
  if (to === from) return;
  turn.movePiece(HUNTER, index, to);
  if (to === after.cell) strike(turn, index);
  else if (dangerAt(conditions, after, to)) {
    turn.spend(to);
    catchHunter(turn, index);
  }
}

/** Takes it out of the game without harm to the player. */
export function catchHunter(turn: Turn, index: number): void {
  const cell = turn.cellsOf(HUNTER)[index];
  turn.movePiece(HUNTER, index, GONE);
  turn.report(HUNTER, cell, 'lure');
}

function strike(turn: Turn, index: number): void {
  turn.hurt(HUNTER);
  turn.movePiece(HUNTER, index, GONE);
}
