import { signal } from '@preact/signals';
import type { Game } from '#renderer/activities/play/game';
import { RunEvent } from '#shared/game/event-log';
import type { Cell } from '#shared/grid/grid';
import { walkOnward } from '#shared/modes/little/ways';

export const PAUSE_MS = 8000;
const STEPS_SHOWN = 3;
/** A child who has taken this many steps for each cell of the maze is lost, and is then shown the way all the time. */
const LOST = 4;

/** After a long pause, the next few steps twinkle. */
export class Twinkles {
  readonly cells = signal<readonly Cell[]>([]);
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly game: Game) {
    game.listen({ stepped: () => this.followStep() });
  }

  /** The pause counts from now. */
  start(): void {
    this.stop();
    if (this.game.run.status === 'playing') this.timer = setTimeout(() => this.showAfterPause(), PAUSE_MS);
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private followStep(): void {
    const { cell, steps, status, maze } = this.game.run;
    const [next, ...later] = this.cells.value;
    if (status === 'playing' && steps > LOST * maze.grid.area) this.show();
    else this.cells.value = cell === next ? later : [];
    this.start();
  }

  private showAfterPause(): void {
    this.show();
    // A look at the maze before the first step is no sign of a struggle.
    if (this.game.run.steps > 0) this.game.signal(RunEvent.Hint);
  }

  private show(): void {
    const { run } = this.game;
    this.cells.value = [...walkOnward(run).first(STEPS_SHOWN).cellsOn(run.maze.grid)].slice(1);
  }
}
