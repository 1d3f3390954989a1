import type { Direction } from '../grid/grid';
import type { Conditions, Position } from '../pieces/position';
import { ByteList } from '../util/lists';
import { type Step, startOf, step } from './step';

/** A flag in a stored move, beside its direction. */
const WITHOUT_MONSTERS = 0x80;
/** A position is saved once in this many steps, so that a million steps take about a megabyte and an undo is quick. */
const SAVE_EVERY = 128;

/** The moves that have not been undone, and the position after them. An undo replays from the last saved position. */
export class Trail {
  position: Position;
  /** Do not rely on this after an undo. */
  lastStep: Step | undefined;
  private readonly moves = new ByteList();
  private readonly saved: Position[];

  constructor(private readonly conditions: Omit<Conditions, 'monsters'>) {
    this.position = startOf(conditions.maze);
    this.saved = [this.position];
  }

  get length(): number {
    return this.moves.length;
  }

  directionAt(index: number): Direction {
    return this.moves.items[index] & ~WITHOUT_MONSTERS;
  }

  extend(direction: Direction, monsters: boolean): Step | undefined {
    const { maze, rules, prices } = this.conditions;
    const taken = step({ maze, rules, monsters, prices }, this.position, direction);
    if (!taken) return undefined;
    this.position = taken.after;
    this.lastStep = taken;
    this.moves.push(monsters ? direction : direction | WITHOUT_MONSTERS);
    if (this.length % SAVE_EVERY === 0) this.saved.push(this.position);
    return taken;
  }

  takeBack(): void {
    const last = Math.floor((this.length - 1) / SAVE_EVERY);
    const again = this.moves.slice(last * SAVE_EVERY).subarray(0, -1);
    this.moves.length = last * SAVE_EVERY;
    this.saved.length = last + 1;
    this.position = this.saved[last];
    for (const move of again) this.extend(move & ~WITHOUT_MONSTERS, !(move & WITHOUT_MONSTERS));
  }
}
