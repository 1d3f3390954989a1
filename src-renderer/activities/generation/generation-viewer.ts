import type { Board } from '#renderer/board/board';
import { Viewer } from '#renderer/shell/viewer';
import type { Place } from '#shared/game/places';
import type { Grid } from '#shared/grid/grid';
import type { GeneratorInfo } from '#shared/ipc/catalogue';
import { Playback } from '#shared/recording/playback';
import type { RecordingData } from '#shared/recording/recording';
import { titleOf } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { Inspector } from '../trace/inspector';
import { sceneOf } from './generation-intro';

const MAKING_MS = 20_000;
/** In frames per millisecond. A tiny maze therefore finishes sooner. */
const SLOWEST_PACE = 0.012;

/** A generator at work, at the viewer's pace. */
export class GenerationViewer extends Viewer {
  readonly title: string;
  readonly length: number;
  readonly pace: number;
  readonly inspector: Inspector | undefined;
  private readonly playback: Playback;

  constructor(
    board: Board,
    readonly generator: GeneratorInfo,
    recording: RecordingData,
    maze: Grid,
    private readonly place: Place | undefined,
  ) {
    super(board);
    this.title = titleOf(generator);
    this.playback = new Playback(recording);
    this.inspector = Inspector.of(this.playback, maze, { showsSample: true });
    this.length = this.playback.frameCount;
    this.pace = Math.max(SLOWEST_PACE, this.length / MAKING_MS);
  }

  get showsArrows(): boolean {
    return this.playback.notes?.kind === 'arrows';
  }

  start(): void {
    const { playback, inspector } = this;
    this.board.show({
      ...sceneOf(playback, this.place),
      notes: playback.notes,
      guides: () => ({ lit: inspector?.lit }),
    });
  }

  seek(frame: number): void {
    const changed = this.playback.seek(frame);
    if (!changed.isEmpty) this.board.repaint(changed);
  }

  neighbourOf(frame: number, way: 1 | -1): number {
    return Math.round(frame) + way;
  }

  override describe(frame: number): string {
    // The last frame holds what was done after the last step.
    const total = Math.max(this.length, this.playback.recording.steps);
    return t('transport.step', { step: Math.round((frame / this.length) * total), total });
  }
}
