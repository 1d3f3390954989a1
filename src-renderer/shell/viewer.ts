import type { Direction } from '#shared/grid/grid';
import { DELTA_X } from '#shared/grid/square/cardinals';
import { t } from '#shared/text/translate';
import type { Board } from '../board/board';
import type { Actions, Activity } from './activity';
import { type Timeline, Transport } from './transport';

/** An activity that is watched through a transport. The game that it interrupted waits behind it. */
export abstract class Viewer implements Activity, Timeline {
  readonly transport: Transport;
  abstract readonly title: string;
  abstract readonly length: number;
  abstract readonly pace: number;
  readonly coversGame = true;
  readonly repeatsArrows = true;

  readonly actions: Actions = {
    pause: { run: () => this.transport.toggle(), isOn: () => !this.transport.playing.value },
  };

  constructor(protected readonly board: Board) {
    this.transport = new Transport(this, () => board.redraw());
  }

  abstract start(): void;
  abstract seek(position: number, flowing: boolean): void;
  abstract neighbourOf(position: number, way: 1 | -1): number;

  describe(step: number): string {
    return t('transport.step', { step: Math.round(step), total: this.length });
  }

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
