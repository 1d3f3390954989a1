import type { Spot } from '../grid/geometry';
import { type Cell, Side } from '../grid/grid';
import type { PieceKind, PieceName } from '../pieces/kind';
import { PIECE_KINDS } from '../pieces/table';
import { Builder, type Occupant } from './builder';
import {
  Carry,
  Dig,
  DrawPath,
  DrawWall,
  DrawWay,
  Erase,
  type Gesture,
  Lasso,
  PaintSolid,
  PutOnSide,
  Select,
  Tap,
} from './gestures';
import type { History } from './history';
import { type LossKind, lossKindsOf } from './losses';
import { spotsBetween } from './tracing';

type Begin = (builder: Builder, spot: Spot, select: (cells: readonly Cell[]) => void) => Gesture;

const carry =
  (occupant: Occupant, movesOld = false): Begin =>
  (builder, spot) =>
    new Carry(builder, spot, occupant, movesOld);

function gestureOf(kind: PieceKind): Begin {
  if (kind.shape === 'cell') return carry(kind);
  return (builder, spot) =>
    kind.shape === 'path' ? new DrawPath(builder, spot, kind) : new PutOnSide(builder, spot, kind);
}

const PIECE_GESTURES = Object.fromEntries(
  PIECE_KINDS.map((kind): [PieceName, Begin] => [kind.name, gestureOf(kind)]),
) as Record<PieceName, Begin>;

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
  ...PIECE_GESTURES,
  crossing: (builder, spot) => new Tap(builder, spot, (sheet, cell) => sheet.turnCrossing(cell)),
  stairs: (builder, spot) => new Tap(builder, spot, (sheet, cell) => sheet.toggleStairs(cell)),
} satisfies Record<string, Begin>;

export type EditorTool = keyof typeof GESTURES;
export const EDITOR_TOOLS = Object.keys(GESTURES) as EditorTool[];

/** What each tool is meant to remove. The user is told about anything else that a stroke removes. */
const TAKES_AWAY: Readonly<Partial<Record<EditorTool, readonly LossKind[]>>> = {
  erase: ['exits', ...PIECE_KINDS.flatMap(lossKindsOf)],
  way: ['solution'],
  otherExit: ['exits'],
  ...Object.fromEntries(PIECE_KINDS.map((kind) => [kind.name, lossKindsOf(kind)])),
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

  press(tool: EditorTool, spot: Spot): void {
    this.lift();
    this.history.expectToLose(TAKES_AWAY[tool] ?? []);
    this.down = { gesture: GESTURES[tool](new Builder(this.history), spot, this.select), last: spot };
    this.down.gesture.moveTo(spot);
  }

  /** Passes every spot in between, so that a fast drag leaves no gaps. `leaps` skips them, as when taking stairs. */
  moveTo(spot: Spot, leaps = false): void {
    const { down } = this;
    if (!down) return;
    for (const passed of leaps ? [spot] : spotsBetween(down.last, spot)) down.gesture.moveTo(passed);
    down.last = spot;
  }

  /** Throws a `UserError`, with nothing changed, if the stroke is not possible. */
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
