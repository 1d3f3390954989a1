import type { Gait } from '#renderer/shell/activity';
import type { Draft } from '#shared/editor/draft';
import type { EditorTool, Pen } from '#shared/editor/pen';
import { Arrow, Steering } from '#shared/game/steering';
import { along, type Spot } from '#shared/grid/geometry';
import { type Cell, directionsOf } from '#shared/grid/grid';
import { PIECE_KINDS } from '#shared/pieces/table';
import type { ArrowReceiver } from '../play/chords';

/** With these, Shift and an arrow changes that side. With any other tool it builds a wall. */
const SIDE_TOOLS: readonly EditorTool[] = [
  'weakWall',
  ...PIECE_KINDS.filter(({ shape }) => shape === 'side').map(({ name }) => name),
];
const PATH_TOOLS = PIECE_KINDS.filter(({ shape }) => shape !== 'cell').map(({ name }) => name);
/** These tools are pressed, moved with the arrows, and lifted. The others act on one cell. */
const DRAGGED_TOOLS: readonly EditorTool[] = ['dig', 'solid', 'erase', 'way', 'area', 'outline', ...PATH_TOOLS];
/** How many cells an arrow moves with Ctrl. */
const JUMP = 10;

/** What the keyboard's cursor needs of the editor. */
interface CursorHost {
  readonly tool: { readonly value: EditorTool };
  press(spot: Spot, tool?: EditorTool): void;
  moveTo(spot: Spot, leaps?: boolean): void;
  lift(): void;
}

/** Drawing by keyboard alone: the arrows move from cell to cell, and with Shift build or take away the wall that way. */
export class KeyCursor implements ArrowReceiver {
  private spot: Spot;
  /** Up and Down stay near this x, on grids whose cells are not in columns. */
  private column: number;

  constructor(
    private readonly draft: Draft,
    private readonly editor: CursorHost,
    private readonly pen: Pick<Pen, 'isDown'>,
    private readonly onMove: (spot: Spot) => void,
  ) {
    this.spot = draft.grid.geometry.centre(draft.contents.start);
    this.column = this.spot.x;
  }

  jumpTo(spot: Spot): void {
    this.spot = spot;
    this.column = spot.x;
  }

  press(arrow: Arrow, gait: Gait): void {
    if (gait === 'pass') this.toggleWall(arrow);
    else for (let left = gait === 'dash' ? JUMP : 1; left > 0; left--) this.move(arrow);
    this.onMove(this.centre);
  }

  useTool(): void {
    const { editor, centre } = this;
    const tool = editor.tool.value;
    this.onMove(centre);
    if (this.pen.isDown) return void editor.lift();
    if (tool === 'wall' || tool === 'weakWall') return;
    editor.press(centre);
    if (!DRAGGED_TOOLS.includes(tool)) editor.lift();
  }

  release(): void {}

  stop(): void {}

  tick(): boolean {
    return false;
  }

  /** The cursor is stored as a spot, since cell numbers change when the sheet is resized. */
  private get cell(): Cell {
    return this.draft.grid.geometry.cellAt(this.spot) ?? this.draft.contents.start;
  }

  private get centre(): Spot {
    return this.draft.grid.geometry.centre(this.cell);
  }

  private move(arrow: Arrow): void {
    const changesFloor = arrow >= Arrow.Upstairs;
    const next = changesFloor ? this.cellAbove(arrow === Arrow.Upstairs ? 1 : -1) : this.cellBeside(arrow);
    if (next === undefined) return;
    this.spot = this.draft.grid.geometry.centre(next);
    if (arrow !== Arrow.Up && arrow !== Arrow.Down) this.column = this.spot.x;
    this.editor.moveTo(this.spot, changesFloor);
  }

  private cellAbove(floors: number): Cell | undefined {
    const { grid } = this.draft;
    const [x, y, floor = 0] = grid.pointOf(this.cell);
    return grid.cellOf([x, y, floor + floors]);
  }

  private cellBeside(arrow: Arrow): Cell | undefined {
    const { grid } = this.draft;
    const { cell } = this;
    const ways = directionsOf(grid).filter((way) => grid.holds(grid.neighbour(cell, way)));
    const open = ways.reduce((set, way) => set | (1 << way), 0);
    const { way, rivals = [way] } = new Steering(grid).choose(cell, arrow, open);
    const offColumn = (next: Cell): number => Math.abs(grid.geometry.centre(next).x - this.column);
    return ways
      .filter((candidate) => rivals.includes(candidate))
      .map((candidate) => grid.neighbour(cell, candidate))
      .sort((a, b) => offColumn(a) - offColumn(b))
      .at(0);
  }

  private toggleWall(arrow: Arrow): void {
    const { editor, cell } = this;
    const { grid } = this.draft;
    const { way, isPlain } = new Steering(grid).choose(cell, arrow);
    if (way === undefined || !isPlain) return;
    editor.press(
      along(grid.geometry.edge(cell, way)),
      SIDE_TOOLS.includes(editor.tool.value) ? editor.tool.value : 'wall',
    );
    editor.lift();
  }
}
