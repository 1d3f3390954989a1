import { effect, untracked } from '@preact/signals';
import { Signal } from '../../src-shared/game/event-log';
import { t } from '../../src-shared/text/translate';
import type { Services } from '../app/services';
import type { Game } from './game';

/** Carries the monsters and fog switches into a running game. */
export class Switches {
  constructor(
    private readonly services: Services,
    private readonly game: Game,
    private readonly onMonstersSwitched: () => void,
  ) {
    let counted = game.run.inFog;
    game.listen({
      signalled: (signal) => {
        if (signal === Signal.FogOn || (counted && !game.run.inFog)) services.notices.inform(t('fog.notCounted'));
        counted = game.run.inFog;
      },
    });
  }

  /** Returns the way to stop. */
  watch(): () => void {
    const { preferences, panels } = this.services;
    return effect(() => {
      preferences.get('monsters');
      preferences.get('fog');
      const exporting = panels.dialog.value === 'export';
      untracked(() => {
        this.apply();
        // Its preview is a picture of the whole maze.
        if (exporting && this.game.run.inFog) this.game.signal(Signal.MazeSeen);
      });
    });
  }

  apply(): void {
    const { game } = this;
    const { preferences, board } = this.services;
    const monsters = preferences.get('monsters');
    const fog = preferences.get('fog');
    if (game.run.fogOn !== fog && game.signal(fog ? Signal.FogOn : Signal.FogOff)) board.repaint();
    if (game.run.rules === 'classic' || game.run.monstersOn === monsters) return;
    if (!game.signal(monsters ? Signal.MonstersOn : Signal.MonstersOff)) return;
    board.repaint();
    this.onMonstersSwitched();
  }
}
