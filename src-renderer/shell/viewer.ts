import type { Direction } from '#shared/grid/grid';
import { DELTA_X } from '#shared/grid/square/cardinals';
import type { Actions, Activity } from './activity';
import type { Transport } from './transport';

/** An activity that is watched through a transport. The game that it interrupted waits behind it. */
export abstract class Viewer implements Activity {
  abstract readonly transport: Transport;
  abstract readonly title: string;
  readonly isAside = true;
  readonly repeatsArrows = true;

  readonly actions: Actions = {
    pause: { run: () => this.transport.toggle(), isOn: () => !this.transport.playing.value },
  };

  abstract start(): void;

  stop(): void {}

  tick(_: number, elapsed: number): boolean {
    return this.transport.tick(elapsed);
  }

  pressArrow(direction: Direction): void {
    if (DELTA_X[direction] !== 0) this.transport.step(DELTA_X[direction] as 1 | -1);
  }

  changeSpeed(factor: number): boolean {
    return this.transport.shiftSpeed(factor);
  }

  interrupt(): void {
    this.transport.playing.value = false;
  }
}
