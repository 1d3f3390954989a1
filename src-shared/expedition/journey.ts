import { type EventBatch, type EventCode, EventLog } from '../game/event-log';
import type { RunSummary } from '../game/run';
import type { RunStatus } from '../game/step';
import { FULL_HEALTH } from '../pieces/pieces';
import { UserError } from '../text/user-error';
import { FloorRun } from './floor-run';
import type { ExpeditionPlan } from './plan';
import { RELICS } from './relics/registry';
import type { Relic } from './relics/relic';

/** The log codes of what is done in a camp. These and the next two are stored, so they never change. */
export const Camp = { Descend: 64, Heal: 65 } as const;
/** A purchase is logged as this plus the relic's index in `RELICS`. */
const BUY = 128;
/** A log begins with this plus the number of relics that existed then, so that new relics do not change its offers. */
const BEGIN = 192;

const OFFERS = 3;
export const HEALTH_PER_GEM = 4;

export function purchaseOf(relic: Relic): EventCode {
  return BUY + RELICS.indexOf(relic);
}

/** Scores are compared by these fields, in this order. */
export interface Score {
  /** How many floors were finished. */
  readonly cleared: number;
  /** How many were found, including those that were spent. */
  readonly gems: number;
  readonly health: number;
}

/** One expedition, floors and camps. As with a run, only its log is stored. */
export class Journey {
  readonly log = new EventLog();
  /** The floors so far. */
  readonly runs: FloorRun[] = [];
  private spent = 0;
  private healed = 0;
  private bought: Relic | undefined;

  constructor(
    readonly plan: ExpeditionPlan,
    /** Only a simulation begins with relics. */
    readonly relics: Relic[] = [],
    private readonly knownRelics = RELICS.length,
  ) {
    this.log.append(BEGIN + knownRelics, 0);
    this.enterFloor(FULL_HEALTH);
  }

  /** Plays a log again. Throws if the rules would not have allowed one of its events. */
  static replay(plan: ExpeditionPlan, { codes, times }: EventBatch): Journey {
    const knownRelics = codes[0] - BEGIN;
    if (!(knownRelics > 0 && knownRelics <= RELICS.length)) throw new UserError('run.impossible');
    const journey = new Journey(plan, [], knownRelics);
    for (let at = 1; at < codes.length; at++)
      if (!journey.apply(codes[at], times[at])) throw new UserError('run.impossible');
    return journey;
  }

  get run(): FloorRun {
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

  /** The relics for sale in a camp. The list stays the same after one is bought. */
  get offers(): readonly Relic[] {
    const wares = this.run.floor.wares.filter((at) => at < this.knownRelics).map((at) => RELICS[at]);
    return wares.filter((relic) => relic === this.bought || !this.relics.includes(relic)).slice(0, OFFERS);
  }

  /** In a camp: the next floor as it would begin now. It is a preview, with a log of its own. */
  get below(): FloorRun {
    return new FloorRun(this.plan.floors[this.depth], this.health, this.relics, new EventLog());
  }

  /** Whether that can be done in camp now. */
  allows(code: EventCode): boolean {
    if (!this.isInCamp) return false;
    if (code === Camp.Heal) return this.purse > 0 && this.health < FULL_HEALTH;
    const relic = RELICS[code - BUY];
    return code === Camp.Descend || (!this.bought && this.offers.includes(relic) && relic.price <= this.purse);
  }

  /** Returns false, with nothing logged, if the rules forbid it. */
  apply(code: EventCode, time = this.log.lastTime): boolean {
    if (!this.allows(code)) return this.run.apply(code, time);
    this.log.append(code, time);
    if (code === Camp.Descend) {
      this.enterFloor(this.health);
    } else if (code === Camp.Heal) {
      this.spent++;
      this.healed += HEALTH_PER_GEM;
    } else {
      this.bought = RELICS[code - BUY];
      this.spent += this.bought.price;
      this.relics.push(this.bought);
    }
    return true;
  }

  private enterFloor(health: number): void {
    this.runs.push(new FloorRun(this.plan.floors[this.depth], health, this.relics, this.log));
    this.healed = 0;
    this.bought = undefined;
  }
}
