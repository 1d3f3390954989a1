import { type EventBatch, type EventCode, EventLog } from '../game/event-log';
import type { RunSummary } from '../game/run';
import type { RunStatus } from '../game/step';
import { FULL_HEALTH } from '../pieces/pieces';
import { UserError } from '../text/user-error';
import type { FloorRun } from './floor-run';
import type { ExpeditionPlan, Floor } from './plan';
import type { Ware } from './relics/relic';

/** The log codes of what is done in a camp. These and the next two are stored, so they never change. */
export const Camp = { Descend: 64, Heal: 65 } as const;
/** A purchase is logged as this plus the ware's index. */
const BUY = 128;
/** A log begins with this plus the number of wares that existed then, so that new wares do not change its offers. */
const BEGIN = 192;

const OFFERS = 3;
export const HEALTH_PER_GEM = 4;

/** Scores are compared by these fields, in this order. */
export interface Score {
  /** How many floors were finished. */
  readonly cleared: number;
  /** How many were found, including those that were spent. */
  readonly gems: number;
  readonly health: number;
}

/** Floors with camps between them: what an expedition and a hunt share. As with a run, only its log is stored. */
export abstract class Descent<R extends FloorRun = FloorRun, W extends Ware = Ware> {
  readonly log = new EventLog();
  /** The floors so far. A subclass enters the first. */
  readonly runs: R[] = [];
  readonly healthPerGem: number = HEALTH_PER_GEM;
  private spent = 0;
  private healed = 0;

  constructor(
    readonly plan: ExpeditionPlan,
    /** All that its camps can sell. */
    protected readonly wares: readonly W[],
  ) {
    this.log.append(BEGIN + wares.length, 0);
  }

  get run(): R {
    return this.runs[this.depth - 1];
  }

  /** The floor's number, from 1. */
  get depth(): number {
    return this.runs.length;
  }

  get isInCamp(): boolean {
    return this.run.status === 'won' && this.depth < this.plan.floors.length;
  }

  get status(): RunStatus {
    return this.isInCamp ? 'playing' : this.run.status;
  }

  get health(): number {
    return Math.min(FULL_HEALTH, this.run.health + this.healed);
  }

  /** Gems to spend. */
  get purse(): number {
    return this.score.gems - this.spent;
  }

  get score(): Score {
    const gems = this.runs.reduce((sum, run) => sum + run.gems, 0);
    return { cleared: this.depth - (this.run.status === 'won' ? 0 : 1), gems, health: this.health };
  }

  get summary(): RunSummary {
    const steps = this.runs.reduce((sum, run) => sum + run.steps, 0);
    return { status: this.status, health: this.health, steps, fog: 'unbroken', control: 'manual' };
  }

  /** What is for sale in a camp. The list stays the same after a purchase. */
  get offers(): readonly W[] {
    const known = this.run.floor.wares.flatMap((at) => this.wares[at] ?? []);
    return known.filter((ware) => this.isStocked(ware)).slice(0, OFFERS);
  }

  /** In a camp: the next floor as it would begin now. It is a preview, with a log of its own. */
  get below(): R {
    return this.runOn(this.plan.floors[this.depth], this.health, new EventLog());
  }

  purchaseOf(ware: W): EventCode {
    return BUY + this.wares.indexOf(ware);
  }

  /** Whether that can be done in camp now. */
  allows(code: EventCode): boolean {
    if (!this.isInCamp) return false;
    if (code === Camp.Heal) return this.purse > 0 && this.health < FULL_HEALTH;
    const ware = this.wares[code - BUY];
    return code === Camp.Descend || (this.sellsMore && this.offers.includes(ware) && ware.price <= this.purse);
  }

  /** Returns false, with nothing logged, if the rules forbid it. */
  apply(code: EventCode, time = this.log.lastTime): boolean {
    if (!this.allows(code)) return this.run.apply(code, time);
    this.log.append(code, time);
    if (code === Camp.Descend) {
      this.enterFloor(this.health);
    } else if (code === Camp.Heal) {
      this.spent++;
      this.healed += this.healthPerGem;
    } else {
      this.spent += this.wares[code - BUY].price;
      this.receive(this.wares[code - BUY]);
    }
    return true;
  }

  /** Plays all of a log but its first event. Throws if the rules would not have allowed one of them. */
  protected follow({ codes, times }: EventBatch): this {
    for (let at = 1; at < codes.length; at++)
      if (!this.apply(codes[at], times[at])) throw new UserError('run.impossible');
    return this;
  }

  protected enterFloor(health: number): void {
    this.runs.push(this.runOn(this.plan.floors[this.depth], health, this.log));
    this.healed = 0;
  }

  /** How many the player has. */
  abstract countOf(ware: W): number;
  /** Whether this camp will sell another ware. */
  protected abstract get sellsMore(): boolean;
  protected abstract isStocked(ware: W): boolean;
  protected abstract receive(ware: W): void;
  protected abstract runOn(floor: Floor, health: number, log: EventLog): R;
}

/** How many wares existed when a log began. Throws unless it is one of `all`. */
export function waresKnownTo({ codes }: EventBatch, all: readonly Ware[]): number {
  const known = codes[0] - BEGIN;
  if (!(known > 0 && known <= all.length)) throw new UserError('run.impossible');
  return known;
}
