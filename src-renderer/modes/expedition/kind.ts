import type { SceneExtras } from '#renderer/board/run-scene';
import type { Services } from '#renderer/shell/services';
import type { CommandId } from '#shared/commands/commands';
import type { Descent } from '#shared/expedition/descent';
import type { ExpeditionPlan } from '#shared/expedition/plan';
import type { EventBatch } from '#shared/game/event-log';
import type { PlayerProgress } from '#shared/ipc/records';
import type { DescentId, DescentProgress } from '#shared/modes/expedition/mode';
import type { FloorScene } from './floor-scene';

/** How an expedition and a hunt differ, for the parts of the page that they share. */
export interface DescentKind<D extends Descent = Descent> {
  /** It also names the mode's channels and its group of texts. */
  readonly id: DescentId;
  readonly floors: number;
  /** The command that starts a new one. */
  readonly command: CommandId;
  begin(plan: ExpeditionPlan): D;
  replay(plan: ExpeditionPlan, events: EventBatch): D;
  sceneOf(run: D['run'], services: Services, extras?: SceneExtras): FloorScene;
  codeOf(seed: string): string;
  seedIn(text: string): string | undefined;
  progressOf(progress: PlayerProgress): DescentProgress;
}
