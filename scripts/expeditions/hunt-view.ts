import { knownGame } from '#shared/game/known-game';
import type { Cell } from '#shared/grid/grid';
import type { HuntRun, SeenHunter } from '#shared/hunt/hunt-run';
import type { Conditions, Position } from '#shared/pieces/position';
import { FloorView } from './floor-view';

/** What the screen shows of a floor of a hunt, in a form on which moves can be tried out. */
export class HuntView extends FloorView {
  constructor(private readonly hunted: HuntRun) {
    super(hunted);
  }

  get hunters(): SeenHunter[] {
    return this.hunted.hunters;
  }

  get watched(): Cell[] {
    return this.hunted.watched;
  }

  get conditions(): Conditions {
    return this.hunted.known.conditions;
  }

  /** The position without the pieces that are in fog. */
  known(position = this.hunted.position): Position {
    return knownGame(this.hunted.asSeen, position, this.hunted.sight).position;
  }
}
