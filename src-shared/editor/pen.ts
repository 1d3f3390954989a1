import type { Spot } from '../grid/geometry';
import { type Cell, Side } from '../grid/grid';
import { Builder, type Thing } from './builder';
import {
  Carry,
  Dig,
  DrawPatrol,
  DrawWall,
  DrawWay,
  Erase,
  type Gesture,
  Lasso,
  PaintSolid,
  Select,
  Tap,
} from './gestures';
import type { History } from './history';
import type { LossKind } from './losses';
import { spotsBetween } from './tracing';

type Begin = (builder: Builder, spot: Spot, select: (cells: readonly Cell[]) => void) => Gesture;

const carry =
  (thing: Thing, movesOld = false): Begin =>
  (builder, spot) =>
    new Carry(builder, spot, thing, movesOld);

/** In the order of the toolbox. */
const GESTURES = {
  wall: (builder, spot) => new DrawWall(builder, spot, Side.Strong),
  weakWall: (builder, spot) => new DrawWall(builder, spot, Side.Weak),
  dig: (builder, spot) => new Dig(builder, spot),
  solid: (builder, spot) => new PaintSolid(builder, spot),
  erase: (builder, spot) => new Erase(builder, spot),
  way: (builder, spot) => new DrawWay(builder, spot),
  area: (builder, spot, select) => new Select(builder, spot, select),
  outline: (builder, spot) => new Lasso(builder, spot),
  start: carry('start'),
  exit: carry('exit', true),
  otherExit: carry('exit'),
  monster: carry('monster'),
  trap: carry('trap'),
  key: carry('key'),
  potion: carry('potion'),
  gem: carry('gem'),
  patrol: (builder, spot) => new DrawPatrol(builder, spot),
  crossing: (builder, spot) => new Tap(builder, spot, (sheet, cell) => sheet.turnCrossing(cell)),
  stairs: (builder, spot) => new Tap(builder, spot, (sheet, cell) => sheet.toggleStairs(cell)),
} satisfies Record<string, Begin>;

export type Tool = keyof typeof GESTURES;
export const TOOLS = Object.keys(GESTURES) as Tool[];

/** What a tool is there to take away. The player is told of anything else that goes, so a new tool needs no line here. */
const TAKES_AWAY: Readonly<Partial<Record<Tool, readonly LossKind[]>>> = {
  erase: ['exits', 'keys', 'potions', 'gems', 'monsters', 'traps', 'patrols', 'patrolPaths'],
  way: ['solution'],
  otherExit: ['exits'],
  monster: ['monsters'],
  trap: ['traps'],
  key: ['keys'],
  potion: ['potions'],
  gem: ['gems'],
  patrol: ['patrols', 'patrolPaths'],
  crossing: ['crossings'],
  stairs: ['stairs'],
};

/** Turns a press, its moves and its lifting into one stroke. */
export class Pen {
  private down: { readonly gesture: Gesture; last: Spot } | undefined;

  constructor(
    private readonly history: History,
    private readonly select: (cells: readonly Cell[]) => void = () => undefined,
  ) {}

  get isDown(): boolean {
    return this.down !== undefined;
  }

  get trace(): readonly Spot[] | undefined {
    return this.down?.gesture.trace;
  }

  press(tool: Tool, spot: Spot): void {
    this.lift();
    this.history.expectToLose(TAKES_AWAY[tool] ?? []);
    this.down = { gesture: GESTURES[tool](new Builder(this.history), spot, this.select), last: spot };
    this.down.gesture.moveTo(spot);
  }

  /** By way of every spot between, so that a fast drag leaves no gaps. With `leaps`, as up the stairs, of none. */
  moveTo(spot: Spot, leaps = false): void {
    const { down } = this;
    if (!down) return;
    for (const passed of leaps ? [spot] : spotsBetween(down.last, spot)) down.gesture.moveTo(passed);
    down.last = spot;
  }

  /** Throws a `UserError`, with nothing changed, if the stroke asks for what cannot be. */
  lift(): void {
    const { down, history } = this;
    this.down = undefined;
    try {
      down?.gesture.end();
    } catch (error) {
      history.abandonStroke();
      throw error;
    }
    history.endStroke();
  }

  /** For a press that turns out to be the beginning of a pinch. */
  abandon(): void {
    this.down = undefined;
    this.history.abandonStroke();
  }
}
