import type { Actions } from '#renderer/shell/activity';
import type { Services } from '#renderer/shell/services';
import { Run } from '#shared/game/run';
import { AidedPlay } from '../play/aided-play';
import { Game } from '../play/game';
import type { Setup } from '../play/setup';

/** A draft being tried. It is not a mode, since it is never saved or judged, and the player's game still waits. */
export class Trial extends AidedPlay {
  readonly coversGame = true;

  constructor(
    services: Services,
    setup: Setup,
    private readonly restart: () => unknown,
  ) {
    super(services, setup, new Game(new Run(setup.maze, setup.rules), undefined, false, true));
  }

  override get actions(): Actions {
    return { ...super.actions, restart: { run: this.restart } };
  }
}
