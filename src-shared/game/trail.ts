import type { Direction } from '../grid/grid';
import { ByteList } from '../util/lists';
import { type Conditions, type Position, type Step, startOf, step } from './step';

/** In a byte of the trail, above the direction. */
const WITHOUT_MONSTERS = 0x80;
/** A position is kept after every so many steps, so that a million steps cost a megabyte and an undo a moment. */
const STRETCH = 128;

/** The steps that stand, and where they have led. No rule is ever run backwards: an undo takes the steps again. */
export class Trail {
  position: Position;
  private readonly moves = new ByteList();
  private readonly milestones: Position[];

  constructor(private readonly terms: Omit<Conditions, 'monsters'>) {
    this.position = startOf(terms.maze);
    this.milestones = [this.position];
  }

  get length(): number {
    return this.moves.length;
  }

  directionAt(index: number): Direction {
    return this.moves.items[index] & ~WITHOUT_MONSTERS;
  }

  extend(direction: Direction, monsters: boolean): Step | undefined {
    const { maze, rules, prices } = this.terms;
    const taken = step({ maze, rules, monsters, prices }, this.position, direction);
    if (!taken) return undefined;
    this.position = taken.after;
    this.moves.push(monsters ? direction : direction | WITHOUT_MONSTERS);
    if (this.length % STRETCH === 0) this.milestones.push(this.position);
    return taken;
  }

  takeBack(): void {
    const last = Math.floor((this.length - 1) / STRETCH);
    const again = this.moves.slice(last * STRETCH).subarray(0, -1);
    this.moves.length = last * STRETCH;
    this.milestones.length = last + 1;
    this.position = this.milestones[last];
    for (const move of again) this.extend(move & ~WITHOUT_MONSTERS, !(move & WITHOUT_MONSTERS));
  }
}
