import { effect, signal, untracked } from '@preact/signals';
import { showsWallHit } from '#renderer/board/scene/piece-motion';
import type { Services } from '#renderer/shell/services';
import { needsOwnPress, opensExits, refusalOf, type Step } from '#shared/game/step';
import { WAIT } from '#shared/grid/route';
import { kindInWords, sizeOfMaze } from '#shared/maze/size';
import { KEY } from '#shared/pieces/key';
import { t } from '#shared/text/translate';
import type { Game } from './game';
import { Play } from './play';
import {
  arrivalInWords,
  asSentence,
  cellInWords,
  movedPiecesInWords,
  nearPiecesInWords,
  predictionInWords,
  waysInWords,
} from './spoken-position';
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
      ...nearPiecesInWords(run),
      run.rules === 'adventure' ? t('access.health', { health: run.health }) : '',
      ...play.remarks,
    ];
    this.services.notices.inform(sentences.join(' ').trim());
  }

  /** An activity that is not one player's game calls this itself. */
  announce(sound: Sound, words?: string): void {
    this.play(sound);
    if (words) this.say(words);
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
      bumped: (direction) => {
        this.play('bump');
        const { pieces } = run.maze;
        const isHeldBack = pieces.interact && run.stepsAhead([direction]).some(needsOwnPress);
        if (isHeldBack || refusalOf(run, run.position, direction)) this.say(predictionInWords(run, direction));
      },
      lookedAhead: (direction) => this.say(predictionInWords(run, direction)),
      hesitated: () => this.say(waysInWords(run)),
      cued: (sound, words) => this.announce(sound, words),
    });
  }

  private tellStep(play: Play, step: Step): void {
    const { cues, game } = play;
    const { status, health, steps, maze, position } = game.run;
    const direction = game.run.directionOfStep(steps - 1);
    const wall = showsWallHit(step) ? (['wall'] as const) : [];
    const unlocked = opensExits(maze, step) ? (['unlocked'] as const) : [];
    const isEventful = wall.length > 0 || cues.some(({ event }) => event && !event.deed);
    for (const sound of [...wall, ...unlocked]) this.play(sound);
    for (const { effect, time } of cues) this.play(effect, time);
    if (!isEventful) this.play(direction === WAIT ? 'wait' : 'step');
    if (status === 'playing') {
      const said = [
        arrivalInWords(maze.grid, position.cell, direction),
        ...wall.map((name) => t(`access.met.${name}`)),
        ...new Set(cues.map(({ effect }) => effect.text && asSentence(t(effect.text)))),
        ...unlocked.map((name) => t(`access.met.${name}`)),
        ...movedPiecesInWords(game.run, step),
        isEventful && t('access.health', { health }),
      ].filter(Boolean);
      if (said.length > 0) this.say(said.join(' '));
      return;
    }
    const delay = cues.findLast(({ event }) => event?.hurts)?.time;
    this.play(status, delay);
    if (play.isPerfect) this.play('triumph', delay);
    this.say(play.endingText);
  }

  private play(sound: Sound, delay?: number): void {
    if (this.services.preferences.get('sound')) this.synth.play(sound, delay);
  }

  private say(text: string): void {
    this.speech.value = { text };
  }
}
