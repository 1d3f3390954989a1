import { effect, signal, untracked } from '@preact/signals';
import type { Run } from '../../../src-shared/game/run';
import type { Step } from '../../../src-shared/game/step';
import type { Direction } from '../../../src-shared/grid/grid';
import { Hazard } from '../../../src-shared/grid/grid';
import { CARDINALS } from '../../../src-shared/grid/square/cardinals';
import { t } from '../../../src-shared/text/translate';
import type { Services } from '../../shell/services';
import type { Game } from './game';
import { Play } from './play';
import { type Sound, Synth } from './synth';

const NAMES = ['north', 'east', 'south', 'west'] as const;

/** The game for the ear: sounds, and words for a screen reader. */
export class Narrator {
  /** A new object each time, so that the same words are spoken again. */
  readonly speech = signal({ text: '' });
  private readonly synth = new Synth();
  private readonly followed = new WeakSet<Game>();

  constructor(private readonly services: Services) {
    effect(() => {
      const game = services.stage.activityOf(Play)?.game;
      if (game && !this.followed.has(game)) untracked(() => this.follow(game));
    });
  }

  /** As a notice, which is both shown and spoken. */
  describe(): void {
    const run = this.services.stage.activityOf(Play)?.game.run;
    if (!run) return;
    const { grid, exits } = run.maze;
    const place = (cell: number): { x: number; y: number } => {
      const { x, y } = grid.geometry.centre(cell);
      return { x: Math.ceil(x), y: Math.ceil(y) };
    };
    const open = CARDINALS.filter((way) => run.priceOf(way) === 0).map((way) => wayOut(run, way));
    const sentences = [
      open.length > 0 ? t('access.open', { ways: open.join(', ') }) : t('access.walledIn'),
      t('access.youAre', place(run.cell)),
      t('access.exitIs', place(exits[0])),
      run.rules === 'adventure' ? t('access.health', { health: run.health }) : '',
    ];
    this.services.notices.inform(sentences.join(' ').trim());
  }

  private follow(game: Game): void {
    const { run } = game;
    this.followed.add(game);
    this.say(t('access.newGame', { width: run.maze.grid.geometry.width, height: run.maze.grid.geometry.height }));
    game.listen({ stepped: (step) => this.tellStep(run, step), bumped: () => this.play('bump') });
  }

  private tellStep({ status, health }: Run, { hazard, wallDamage }: Step): void {
    const met = hazard === Hazard.None ? undefined : hazard === Hazard.Monster ? 'monster' : 'trap';
    const cause = met ?? (wallDamage > 0 ? 'wall' : undefined);
    this.play(cause ?? 'step');
    if (status !== 'playing') {
      this.play(status);
      this.say(t(`result.${status}`));
    } else if (cause) {
      this.say(`${t(`access.met.${cause}`)} ${t('access.health', { health })}`);
    }
  }

  private play(sound: Sound): void {
    if (this.services.preferences.get('sound')) this.synth.play(sound);
  }

  private say(text: string): void {
    this.speech.value = { text };
  }
}

function wayOut(run: Run, direction: Direction): string {
  const way = t(`access.way.${NAMES[direction]}`);
  return run.showsMonster(run.maze.grid.neighbour(run.cell, direction)) ? t('access.withMonster', { way }) : way;
}
