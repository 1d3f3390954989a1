import { Descent, waresKnownTo } from '../expedition/descent';
import { dayOfExpedition, type ExpeditionPlan, type Floor } from '../expedition/plan';
import type { EventBatch, EventCode, EventLog } from '../game/event-log';
import type { RunSummary } from '../game/run';
import type { Step } from '../game/step';
import type { Direction } from '../grid/grid';
import { FULL_HEALTH } from '../pieces/pieces';
import { HuntRun } from './hunt-run';
import { FIRST_KIT, KITS, type Kit, type KitId } from './kits';
import { type Aim, TOOLS, type Tool } from './tools';

/** A use is logged as this, plus 4 times the tool's index, plus its direction. Logs are stored, so it never changes. */
const USE = 72;
/** The choice of a kit is logged as this plus its index. It never changes either. */
const CHOOSE = 160;
/** So that the first camp always has something within reach. They do not count for the score. */
const GEMS_AT_START = 2;

export function choiceOf(kit: Kit): EventCode {
  return CHOOSE + KITS.indexOf(kit);
}

export function useOf(tool: Tool, way: Direction): EventCode {
  return USE + 4 * TOOLS.indexOf(tool) + (tool.actsAllRound ? 0 : way);
}

export interface ToolUse {
  readonly tool: Tool;
  readonly aim: Aim;
  readonly step: Step;
}

/** One hunt. Its camps sell charges of tools, as many as the player can pay for. */
export class Hunt extends Descent<HuntRun, Tool> {
  /** Half of what it buys on an expedition, so that gems are better spent on tools. */
  override readonly healthPerGem = 2;
  kit = FIRST_KIT;
  /** Every use of a tool so far. */
  readonly uses: ToolUse[] = [];
  private readonly bought: Tool[] = [];

  constructor(plan: ExpeditionPlan, knownTools = TOOLS.length) {
    super(plan, TOOLS.slice(0, knownTools));
    this.enterFloor(FULL_HEALTH);
  }

  /** Plays a log again. Throws if the rules would not have allowed one of its events. */
  static replay(plan: ExpeditionPlan, events: EventBatch): Hunt {
    return new Hunt(plan, waresKnownTo(events, TOOLS)).follow(events);
  }

  override get purse(): number {
    return super.purse + GEMS_AT_START;
  }

  /** A game is saved from its first step on. A use counts as one, so that quitting cannot take it back. */
  override get summary(): RunSummary {
    const summary = super.summary;
    return { ...summary, steps: summary.steps || this.uses.length };
  }

  /** Only before anything else is done, and not in a daily, where all start alike. */
  get canChooseKit(): boolean {
    return this.summary.steps === 0 && !dayOfExpedition(this.plan.seed);
  }

  /** The kits whose deeds have been done in this hunt. */
  get earned(): KitId[] {
    return KITS.filter((kit) => kit.isEarnedBy?.(this.runs)).map(({ id }) => id);
  }

  countOf(tool: Tool): number {
    const got = [...this.kit.tools, ...this.bought].filter((each) => each === tool);
    return got.length - this.uses.filter((use) => use.tool === tool).length;
  }

  /** None if it has no charge. */
  aimsOf(tool: Tool): Aim[] {
    return this.countOf(tool) > 0 ? this.run.aimsOf(tool) : [];
  }

  override apply(code: EventCode, time = this.log.lastTime): boolean {
    const [kit, tool] = [KITS[code - CHOOSE], this.wares[(code - USE) >> 2]];
    const aim = tool && this.aimsOf(tool).find(({ way }) => useOf(tool, way) === code);
    if (kit && this.canChooseKit) this.kit = kit;
    else if (aim) this.uses.push({ tool, aim, step: this.run.use(tool, aim) });
    else return super.apply(code, time);
    this.log.append(code, time);
    return true;
  }

  protected get sellsMore(): boolean {
    return true;
  }

  protected isStocked(): boolean {
    return true;
  }

  protected receive(tool: Tool): void {
    this.bought.push(tool);
  }

  protected runOn(floor: Floor, health: number, log: EventLog): HuntRun {
    return new HuntRun(floor, health, log);
  }
}
