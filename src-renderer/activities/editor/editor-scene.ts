import type { Board } from '#renderer/board/board';
import { pathGuides, pieceFigures } from '#renderer/board/scene/piece-figures';
import { type Figure, figureIn, type Guides, type Scene, type ShownRoute } from '#renderer/board/scene/scene';
import { isTileMaze } from '#renderer/board/scene/shapes';
import type { Draft } from '#shared/editor/draft';
import type { EditorTool, Pen } from '#shared/editor/pen';
import { sideNear, WALL_REACH } from '#shared/editor/tracing';
import { startOf } from '#shared/game/step';
import { areaAround, GrowingArea, widened } from '#shared/grid/area';
import type { Spot } from '#shared/grid/geometry';
import type { Cell, Grid, Hazard } from '#shared/grid/grid';
import { type Conditions, layoutOf, type Position } from '#shared/pieces/position';
import { Mark } from '#shared/recording/recording';
import type { Findings } from './draft-checker';

/** A draft on the board, traps and all. A stroke repaints only what it has touched. */
export class EditorScene implements Scene {
  readonly showsWeakWalls = true;
  readonly showsCells = true;
  showsBlocks = false;
  routes: readonly ShownRoute[] = [];
  marks = new Uint8Array(0);
  /** Set only for the keyboard's cursor, which the view follows. */
  focus: Spot | undefined;
  private pointed: Spot | undefined;
  private shownGrid: Grid;
  private way: readonly Cell[] = [];
  private area: readonly Cell[] = [];
  private cutOff: Uint8Array | undefined;

  constructor(
    private readonly board: Board,
    private readonly draft: Draft,
    private readonly pen: Pick<Pen, 'trace'>,
    private readonly tool: { peek(): EditorTool },
  ) {
    this.shownGrid = draft.grid;
  }

  get grid(): Grid {
    return this.draft.grid;
  }

  show(): void {
    const { board, draft } = this;
    const { geometry } = draft.grid;
    this.focus = undefined;
    this.showNewGrid();
    board.show(this);
    // A drawn solution is a picture or a name, which has to be seen whole.
    if (geometry.floors.length === 1 && draft.contents.way.length < 2)
      board.camera.zoomToPlay(this.pointed ?? geometry.centre(draft.contents.start));
  }

  visibleHazard(cell: Cell): Hazard {
    return this.grid.hazardAt(cell);
  }

  figures(): readonly Figure[] {
    const { grid } = this;
    const { start, exits } = this.draft.contents;
    return [...exits.map(figureIn(grid, 'exit')), ...pieceFigures(...this.atStart), figureIn(grid, 'player')(start)];
  }

  guides(): Guides {
    const { grid, pointed } = this;
    const aimsAtSides = !this.focus && ['wall', 'weakWall'].includes(this.tool.peek());
    const side = pointed && aimsAtSides ? sideNear(grid, pointed, WALL_REACH) : undefined;
    const cell = pointed && !aimsAtSides ? grid.geometry.cellAt(pointed) : undefined;
    return {
      paths: pathGuides(...this.atStart),
      sketch: this.pen.trace,
      wall: side && { edge: grid.geometry.edge(...side), affordable: true },
      target: cell === undefined ? undefined : grid.geometry.centre(cell),
    };
  }

  pointAt(spot: Spot | undefined, by: 'keys' | 'pointer'): void {
    // Every key press clears the pointer's position, and that must not remove the keyboard's cursor.
    if (spot ? spot.x === this.pointed?.x && spot.y === this.pointed.y && by === 'pointer' : this.focus) return;
    this.pointed = spot;
    this.focus = by === 'keys' ? spot : undefined;
    if (this.focus) this.board.camera.follow();
    this.board.redraw();
  }

  showEdit(touches: Cell | 'all' | undefined): void {
    if (typeof touches === 'number') this.board.repaint(areaAround(this.grid.geometry.centre(touches), 1));
  }

  /** Shows a new grid or a changed solution line. Returns whether the cells have new numbers. */
  followStroke(): boolean {
    const { board, grid, shownGrid } = this;
    board.redraw();
    if (grid === shownGrid) {
      this.showWay(this.draft.contents.way);
      return false;
    }
    const isResized =
      grid.geometry.width !== shownGrid.geometry.width || grid.geometry.height !== shownGrid.geometry.height;
    const isRenumbered = isResized || grid.size !== shownGrid.size;
    if (isRenumbered) this.area = [];
    if (isResized) this.show();
    else this.showNewGrid();
    return isRenumbered;
  }

  showArea(area: readonly Cell[]): void {
    if (area === this.area) return;
    this.area = area;
    this.markAll();
  }

  showFindings({ routes, cutOff }: Findings): void {
    if (routes.length + this.routes.length > 0) this.board.repaint();
    if (routes.length > 0 || cutOff) this.chooseBlocks();
    this.routes = routes;
    if (cutOff === this.cutOff) return;
    this.cutOff = cutOff;
    this.markAll();
  }

  private get atStart(): [Conditions, Position] {
    const { contents } = this.draft;
    const maze = layoutOf({ grid: this.grid, ...contents }, contents.pieces);
    return [{ maze, rules: 'adventure', monsters: true }, startOf(maze)];
  }

  /**
   * Decides whether to draw blocks, as a game would. That reads every cell, so it is done only when a verdict arrives.
   */
  private chooseBlocks(): void {
    this.showsBlocks = isTileMaze(this.grid);
  }

  private showNewGrid(): void {
    this.shownGrid = this.grid;
    this.chooseBlocks();
    this.way = this.draft.contents.way;
    this.markAll();
  }

  /** Repaints only from where the two lines differ, since a line changes at its end. */
  private showWay(way: readonly Cell[]): void {
    const old = this.way;
    if (way === old) return;
    this.way = way;
    const parting = way.findIndex((cell, at) => cell !== old[at]);
    const changed = new GrowingArea();
    for (const [cells, mark] of [
      [old, Mark.Plain],
      [way, Mark.MainPath],
    ] as const) {
      for (const cell of cells.slice(parting < 0 ? way.length : parting)) {
        const { x, y } = this.grid.geometry.centre(cell);
        this.marks[cell] = mark;
        changed.include(x, y);
      }
    }
    if (!changed.isEmpty) this.board.repaint(widened(changed, 1));
  }

  private markAll(): void {
    this.marks = this.cutOff?.map((isCutOff) => isCutOff * Mark.Erased) ?? new Uint8Array(this.grid.size);
    for (const cell of this.area) this.marks[cell] = Mark.Visited;
    for (const cell of this.way) this.marks[cell] = Mark.MainPath;
    this.board.repaint();
  }
}
