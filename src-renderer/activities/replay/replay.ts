import { type Signal, signal } from '@preact/signals';
import { RunScene } from '#renderer/board/run-scene';
import type { Readout } from '#renderer/shell/activity';
import type { Services } from '#renderer/shell/services';
import { Viewer } from '#renderer/shell/viewer';
import { LogPlayer } from '#shared/game/log-player';
import type { RunStatus } from '#shared/game/step';
import type { RecordedRun } from '#shared/modes/maze/scores';
import type { Position } from '#shared/pieces/position';
import { formatTime } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { Ghost } from '../play/ghost';
import type { Setup } from '../play/setup';

/** A ranked run, played again from its log. */
export class Replay extends Viewer implements Readout {
  readonly title: string;
  readonly pace = 1;
  readonly position: Signal<Position>;
  readonly status = signal<RunStatus>('playing');
  /** The transport moves its clock, so the bar needs no timer. */
  readonly paused = signal(true);
  private readonly player: LogPlayer;
  private readonly scene: RunScene;
  private readonly ghost: Ghost | undefined;

  constructor(
    services: Services,
    { maze, place }: Setup,
    { rules, events, player }: RecordedRun,
    /** Another run on the same clock, as a ghost, and the title of the two together. */
    beside?: { readonly run: RecordedRun; readonly title: string; readonly isCloseUp: boolean },
  ) {
    super(services.board);
    this.title = beside ? beside.title : player ? t('replay.by', { player }) : t('replay.title');
    this.player = new LogPlayer(maze, rules, events);
    // A run that began in fog is in it from the first frame.
    this.player.seek(0);
    this.position = signal(this.player.run.position);
    this.ghost = beside && new Ghost(maze, beside.run);
    this.scene = new RunScene(this.player.run, services, {
      isCloseUp: beside?.isCloseUp,
      place,
      figures: () => (this.ghost ? [this.ghost.figure] : []),
    });
  }

  get readout(): Readout {
    return this;
  }

  get time(): number {
    return this.transport.position.value;
  }

  get length(): number {
    return Math.max(this.player.duration, this.ghost?.duration ?? 0);
  }

  start(): void {
    this.board.show(this.scene);
    this.board.camera.zoomToPlay(this.scene.focus);
  }

  override tick(now: number, elapsed: number): boolean {
    const playing = super.tick(now, elapsed);
    const ghostMoves = this.ghost?.isMovingAt(this.time, elapsed, this.board.reducesMotion) ?? false;
    return this.scene.tick(elapsed) || playing || ghostMoves;
  }

  seek(time: number, flowing: boolean): void {
    const { player, scene } = this;
    const { monsters } = player.run;
    player.seek(time, flowing ? (step) => scene.showStep(step) : undefined);
    const { run } = player;
    scene.run = run;
    if (!flowing || monsters !== run.monsters) this.board.repaint();
    if (!flowing) this.board.camera.follow();
    this.position.value = run.position;
    this.status.value = run.status;
  }

  neighbourOf(time: number, way: 1 | -1): number {
    return this.player.timeOfNextEvent(time, way);
  }

  override describe(time: number): string {
    return `${formatTime(time)} / ${formatTime(this.length)}`;
  }
}
