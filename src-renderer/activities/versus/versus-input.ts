import type { ControllerReceiver, Gait, PadButton } from '#renderer/shell/activity';
import { Arrow } from '#shared/game/steering';
import type { Controller } from '#shared/versus/controllers';
import type { Seat } from '#shared/versus/match';
import type { Lineup } from './lineup';
import type { Racer } from './racer';

export type VersusPhase = 'lobby' | 'countdown' | 'racing' | 'result';

/** What the racers' keys and pads can do to a race. */
export interface Controlled {
  readonly lineup: Lineup;
  readonly phase: { readonly value: VersusPhase };
  /** Undefined unless that racer may move now. */
  movingRacer(seat: Seat): Racer | undefined;
  setReady(seat: Seat): void;
  proceed(): void;
  pause(): void;
  togglePause(): void;
  stepOut(): void;
}

/** Gives each controller's presses to its own racer, or to the lobby. */
export class VersusInput implements ControllerReceiver {
  /** The arrows that each controller holds, the oldest first. */
  private readonly held = new Map<Controller, Arrow[]>();

  constructor(private readonly race: Controlled) {}

  press(controller: Controller, control: Arrow | PadButton, gait: Gait): void {
    const { race } = this;
    const match = race.lineup.match.value;
    const phase = race.phase.value;
    const seat = match.entrantWith(controller)?.seat;
    if (typeof control === 'number') this.held.set(controller, [...this.heldBut(controller, control), control]);
    if (control === 'select') {
      race.stepOut();
    } else if (seat === undefined) {
      if (phase === 'lobby') race.lineup.join(controller);
      else if (match.disconnected) race.lineup.assign(match.disconnected.seat, { controller });
    } else if (control === 'start') {
      if (phase === 'lobby' || phase === 'result') race.proceed();
      else race.togglePause();
    } else if (phase === 'lobby') {
      this.pressInLobby(seat, control);
    } else if (phase === 'result') {
      race.setReady(seat);
    } else if (typeof control === 'number') {
      // Racers at one keyboard cannot share Shift or Ctrl, so nobody gets them, and a pad does not get its triggers.
      race.movingRacer(seat)?.walker.press(control, gait === 'steer' ? gait : 'walk', performance.now());
    }
  }

  release(controller: Controller, arrow: Arrow): void {
    this.held.set(controller, this.heldBut(controller, arrow));
    this.racerOf(controller)?.walker.release(arrow);
  }

  keepPads(connected: readonly number[]): void {
    const { race } = this;
    for (const { seat, controller } of race.lineup.withoutPad(connected)) {
      this.held.delete(controller as Controller);
      if (race.phase.value === 'lobby') race.lineup.leave(seat);
      else race.lineup.assign(seat, { controller: undefined });
      race.pause();
    }
  }

  /** Lets a racer set off with the key that they were already holding. */
  pressHeld(seat: Seat): void {
    for (const [controller, arrows] of this.held) {
      const racer = this.racerOf(controller);
      const arrow = arrows.at(-1);
      if (racer?.seat === seat && arrow !== undefined) racer.walker.press(arrow, 'steer', performance.now());
    }
  }

  /** A key that is let go in another window sends no event here. */
  releaseAll(): void {
    this.held.clear();
  }

  private pressInLobby(seat: Seat, control: Arrow | PadButton): void {
    const { lineup } = this.race;
    if (control === Arrow.Left || control === Arrow.Right) lineup.changePlayer(seat, control === Arrow.Left ? -1 : 1);
    else if (control === 'lb' || control === 'rb') lineup.cycle('size', control === 'lb' ? -1 : 1);
    else if (control === 'x') lineup.cycle('rules');
    else if (control === 'y') lineup.cycle('headStart');
    else if (control === 'b') lineup.leave(seat);
  }

  private heldBut(controller: Controller, arrow: Arrow): Arrow[] {
    return this.held.get(controller)?.filter((other) => other !== arrow) ?? [];
  }

  private racerOf(controller: Controller): Racer | undefined {
    const entrant = this.race.lineup.match.value.entrantWith(controller);
    return entrant && this.race.movingRacer(entrant.seat);
  }
}
