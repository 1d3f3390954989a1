import { type Signal, signal } from '@preact/signals';
import type { Game } from '#renderer/activities/play/game';
import type { Services } from '#renderer/shell/services';
import { RunEvent } from '#shared/game/event-log';
import { t } from '#shared/text/translate';

export type GameSwitch = 'monsters' | 'fog';

/** The monster and fog switches of one game. A resumed game keeps its own, whatever the settings are by then. */
export class Switches {
  private readonly wanted: Readonly<Record<GameSwitch, Signal<boolean>>>;

  constructor(
    private readonly services: Services,
    private readonly game: Game,
    private readonly onMonstersSwitched: () => void,
  ) {
    const { run } = game;
    this.wanted = { monsters: signal(run.monsters), fog: signal(run.fogOn) };
    let counted = run.inFog;
    game.listen({
      signalled: (signal) => {
        if (signal === RunEvent.FogOn || (counted && !run.inFog)) services.notices.inform(t('fog.notCounted'));
        counted = run.inFog;
      },
    });
  }

  isOn(name: GameSwitch): boolean {
    return this.wanted[name].value;
  }

  set(name: GameSwitch, on: boolean): void {
    this.wanted[name].value = on;
    this.apply();
  }

  apply(): void {
    const { game } = this;
    const { board } = this.services;
    const [monsters, fog] = [this.isOn('monsters'), this.isOn('fog')];
    if (game.run.fogOn !== fog && game.signal(fog ? RunEvent.FogOn : RunEvent.FogOff)) board.repaint();
    if (game.run.rules === 'classic' || game.run.monsters === monsters) return;
    if (!game.signal(monsters ? RunEvent.MonstersOn : RunEvent.MonstersOff)) return;
    board.repaint();
    this.onMonstersSwitched();
  }
}
