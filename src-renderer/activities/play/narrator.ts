import { effect, signal, untracked } from '@preact/signals';
import type { Services } from '#renderer/shell/services';
import { opensExits, type Step } from '#shared/game/step';
import { WAIT } from '#shared/grid/route';
import { kindInWords, sizeOfMaze } from '#shared/maze/size';
import { KEY } from '#shared/pieces/key';
import { t } from '#shared/text/translate';
import type { Game } from './game';
import { Play } from './play';
import { arrivalInWords, cellInWords, waysInWords } from './spoken-position';
import { type Sound, Synth } from './synth';

/** Plays the game's sounds, and writes its words for a screen reader. */
export class Narrator {
  /** A new object each time, so that the same words are spoken again. */
  readonly speech = signal({ text: '' });
  private readonly synth = new Synth();
  private readonly followed = new WeakSet<Game>();

  constructor(private readonly services: Services) {
    effect(() => {
      const play = services.stage.activityOf(Play);
      if (play && !this.followed.has(play.game)) untracked(() => this.follow(play));
    });
  }

  /** Says where the player is, in a notice that is both shown and spoken. */
  describe(): void {
    const play = this.services.stage.activityOf(Play);
    if (!play) return;
    const { run } = play.game;
    const { grid, exits } = run.maze;
    const place = (cell: number): { place: string } => ({ place: cellInWords(grid, cell) });
    const sentences = [
      arrivalInWords(grid, run.cell),
      waysInWords(run),
      t('access.youAre', place(run.cell)),
      t('access.exitIs', place(exits[0])),
      ...run
        .piecesLeft(KEY)
        .filter((key) => !run.sight?.covers(key))
        .slice(0, 3)
        .map((key) => t('access.keyIs', place(key))),
      run.rules === 'adventure' ? t('access.health', { health: run.health }) : '',
      ...play.remarks,
    ];
    this.services.notices.inform(sentences.join(' ').trim());
  }

  private follow(play: Play): void {
    const { game } = play;
    const { run } = game;
    this.followed.add(game);
    const size = sizeOfMaze(run.maze.grid);
    const kind = kindInWords(size).join(', ');
    const sentences = [
      t('access.newGame', { width: size.width, height: size.height }),
      kind && t('access.newKind', { kind }),
    ];
    this.say(sentences.join(' ').trim());
    game.listen({
      stepped: (step) => this.tellStep(play, step),
      bumped: () => this.play('bump'),
      hesitated: () => this.say(waysInWords(run)),
      cued: (sound, words) => {
        this.play(sound);
        if (words) this.say(words);
      },
    });
  }

  private tellStep(play: Play, step: Step): void {
    const { status, health, steps, maze, position } = play.game.run;
    const wall = step.wallDamage > 0 && !step.events.some(({ hurts }) => hurts) ? (['wall'] as const) : [];
    const unlocked = opensExits(maze, step) ? (['unlocked'] as const) : [];
    const events = [...wall, ...new Set(step.events.map(({ kind }) => kind)), ...unlocked];
    for (const event of events) this.play(event);
    if (events.length === 0) this.play(play.game.run.directionOfStep(steps - 1) === WAIT ? 'wait' : 'step');
    if (status === 'playing') {
      const said = [
        ...events.map((event) => t(typeof event === 'string' ? `access.met.${event}` : `pieces.${event.name}.met`)),
        t('access.health', { health }),
      ];
      const arrival = arrivalInWords(maze.grid, position.cell, play.game.run.directionOfStep(steps - 1));
      if (events.length > 0 || arrival) this.say([arrival, ...(events.length > 0 ? said : [])].join(' ').trim());
      return;
    }
    this.play(status);
    if (play.isPerfect) this.play('triumph');
    this.say(play.endingText);
  }

  private play(sound: Sound): void {
    if (this.services.preferences.get('sound')) this.synth.play(sound);
  }

  private say(text: string): void {
    this.speech.value = { text };
  }
}
