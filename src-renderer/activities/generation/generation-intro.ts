import type { Board } from '#renderer/board/board';
import type { Figure, Scene } from '#renderer/board/scene/scene';
import type { Activity } from '#renderer/shell/activity';
import type { Place } from '#shared/game/places';
import { Playback } from '#shared/recording/playback';
import { Mark, type RecordingData } from '#shared/recording/recording';

const SHOW_MS = 2000;
/** A tiny maze has too few steps to fill the time. */
const LONGEST_FRAME_MS = 60;

/** A maze carving itself, in about two seconds whatever its size. */
export class GenerationIntro implements Activity {
  private readonly playback: Playback;
  /** Only what is still rock. The algorithm's other colours mean nothing without a legend. */
  private readonly rock: Uint8Array;
  private startedAt: number | undefined;

  constructor(
    private readonly board: Board,
    recording: RecordingData,
    private readonly place: Place | undefined,
    private readonly onDone: () => void,
  ) {
    this.playback = new Playback(recording);
    this.rock = new Uint8Array(this.playback.marks.length);
  }

  start(): void {
    this.findRock();
    this.board.show({ ...sceneOf(this.playback, this.place), marks: this.rock });
  }

  stop(): void {}

  tick(now: number): boolean {
    const { playback } = this;
    this.startedAt ??= now;
    const done = (now - this.startedAt) / Math.min(SHOW_MS, playback.frameCount * LONGEST_FRAME_MS);
    if (done >= 1) return this.skip();
    const changed = playback.seek(done * playback.frameCount);
    this.findRock();
    if (!changed.isEmpty) this.board.repaint(changed);
    return true;
  }

  skip(): boolean {
    this.onDone();
    return true;
  }

  private findRock(): void {
    const { marks } = this.playback;
    for (let cell = 0; cell < marks.length; cell++)
      this.rock[cell] = marks[cell] === Mark.Rock ? Mark.Rock : Mark.Plain;
  }
}

export function sceneOf(playback: Playback, place: Place | undefined): Scene {
  const { grid, marks } = playback;
  const figures = (): Figure[] => (playback.head ? [{ kind: 'head', ...grid.geometry.centre(playback.head) }] : []);
  return { grid, marks, place, figures };
}
