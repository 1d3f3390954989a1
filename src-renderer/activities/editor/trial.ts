import type { Services } from '#renderer/shell/services';
import { Run } from '#shared/game/run';
import { Autosaver } from '../play/autosaver';
import { Game } from '../play/game';
import { Play } from '../play/play';
import type { Setup } from '../play/setup';

class NoAutosaver extends Autosaver {
  override flush(): void {}
}

/** A draft being tried. It is saved nowhere and ranks nowhere, and the player's game still waits behind it. */
export class Trial extends Play {
  override readonly isAside = true;
  readonly refuses = ['making', 'monsters', 'fog', 'pause'] as const;

  constructor(services: Services, setup: Setup) {
    const game = new Game(new Run(setup.maze, setup.rules), undefined, false, true);
    super(services, setup, game, {
      autosaver: new NoAutosaver(services, { ...setup, player: services.players.id }, game),
    });
  }

  protected override async handIn(): Promise<void> {}
}
