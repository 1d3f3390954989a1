import { signal } from '@preact/signals';
import type { Services } from '#renderer/shell/services';
import { Viewer } from '#renderer/shell/viewer';
import type { Descent } from '#shared/expedition/descent';
import type { ExpeditionPlan } from '#shared/expedition/plan';
import { decodeStep, type EventBatch } from '#shared/game/event-log';
import { STEPS_PER_SECOND } from '#shared/game/rules';
import { t } from '#shared/text/translate';
import type { FloorScene } from './floor-scene';
import type { DescentKind } from './kind';

/** How long each action other than a move is shown, in steps. */
const IN_CAMP = 8;

/** An expedition or a hunt, played again from its log at an even pace. Its positions count steps. */
export class DescentReplay extends Viewer {
  readonly pace = STEPS_PER_SECOND / 1000;
  readonly length: number;
  /** The position at which each event happens. */
  private readonly due: number[] = [];
  private readonly applied = signal(1);
  private played: Descent;
  private scene: FloorScene;

  constructor(
    private readonly services: Services,
    private readonly kind: DescentKind,
    private readonly plan: ExpeditionPlan,
    private readonly events: EventBatch,
    readonly title: string,
  ) {
    super(services.board);
    for (const [at, code] of events.codes.entries())
      this.due.push(at && this.due[at - 1] + (decodeStep(code) ? 1 : IN_CAMP));
    this.length = this.due[this.due.length - 1];
    this.played = this.initial();
    this.scene = this.kind.sceneOf(this.played.run, services);
  }

  /** Reading it subscribes to its changes, like reading a signal. */
  get descent(): Descent {
    void this.applied.value;
    return this.played;
  }

  start(): void {
    this.board.show(this.scene);
    this.board.camera.zoomToPlay(this.scene.focus);
  }

  override tick(now: number, elapsed: number): boolean {
    const playing = super.tick(now, elapsed);
    return this.scene.tick(elapsed) || playing;
  }

  seek(position: number, flowing: boolean): void {
    let at = this.applied.peek();
    if (position < this.due[at - 1]) [this.played, at] = [this.initial(), 1];
    for (; this.due[at] <= position; at++) {
      const { run } = this.played;
      const move = flowing && run === this.scene.run ? decodeStep(this.events.codes[at]) : undefined;
      const step = move && run.step(move.direction, move.mover, 0);
      if (step) this.scene.showStep(step);
      else if (this.played.apply(this.events.codes[at])) this.board.repaint();
    }
    this.applied.value = at;
    if (this.scene.run !== this.played.run) {
      this.scene = this.kind.sceneOf(this.played.run, this.services);
      this.start();
    } else if (!flowing) this.board.repaint();
  }

  neighbourOf(position: number, way: 1 | -1): number {
    return (way > 0 ? this.due.find((due) => due > position) : this.due.findLast((due) => due < position)) ?? position;
  }

  override describe(): string {
    return t('expedition.floorOf', { depth: this.played.depth, floors: this.plan.floors.length });
  }

  private initial(): Descent {
    const { codes, times } = this.events;
    return this.kind.replay(this.plan, { codes: codes.subarray(0, 1), times });
  }
}
