import type { EventBatch, EventLog } from '../game/event-log';
import { FULL_HEALTH } from '../pieces/pieces';
import { Descent, waresKnownTo } from './descent';
import { FloorRun } from './floor-run';
import type { ExpeditionPlan, Floor } from './plan';
import { RELICS } from './relics/registry';
import type { Relic } from './relics/relic';

/** One expedition. Each camp sells one relic, which is kept to the end. */
export class Expedition extends Descent<FloorRun, Relic> {
  private bought: Relic | undefined;

  constructor(
    plan: ExpeditionPlan,
    /** Only a simulation begins with relics. */
    readonly relics: Relic[] = [],
    knownRelics = RELICS.length,
  ) {
    super(plan, RELICS.slice(0, knownRelics));
    this.enterFloor(FULL_HEALTH);
  }

  /** Plays a log again. Throws if the rules would not have allowed one of its events. */
  static replay(plan: ExpeditionPlan, events: EventBatch): Expedition {
    return new Expedition(plan, [], waresKnownTo(events, RELICS)).follow(events);
  }

  countOf(relic: Relic): number {
    return Number(this.relics.includes(relic));
  }

  protected get sellsMore(): boolean {
    return !this.bought;
  }

  protected isStocked(relic: Relic): boolean {
    return relic === this.bought || !this.relics.includes(relic);
  }

  protected receive(relic: Relic): void {
    this.bought = relic;
    this.relics.push(relic);
  }

  protected runOn(floor: Floor, health: number, log: EventLog): FloorRun {
    return new FloorRun(floor, health, this.relics, log);
  }

  protected override enterFloor(health: number): void {
    super.enterFloor(health);
    this.bought = undefined;
  }
}
