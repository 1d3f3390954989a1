import { gapBetween, type Spot } from '../grid/geometry';
import { type Cell, type Direction, directionsOf, directionTo, isCrossing, Side } from '../grid/grid';
import { type CellPath, MAX_CELLS_OF, type PathKind, type SideKind } from '../pieces/kind';
import type { Builder, Occupant } from './builder';
import { Sheet } from './sheet';
import { type CellSide, CornerTrace, cellsLeading, isInPolygon, sideNear, WALL_REACH } from './tracing';

/** A press that moves at most this many cells is a tap. */
const TAP = 0.3;
const ERASER = 0.27;

/** One press of a tool, until it is lifted. `moveTo` gets every spot on the way, including the first. */
export abstract class Gesture {
  protected isTap = true;
  /** The cell under the pointer, or the last one that was. */
  protected cell: Cell | undefined;

  constructor(
    protected readonly builder: Builder,
    protected readonly first: Spot,
  ) {}

  /** A line to show during the gesture. */
  get trace(): readonly Spot[] | undefined {
    return undefined;
  }

  moveTo(spot: Spot): void {
    this.isTap &&= gapBetween(this.first, spot) <= TAP;
    const [before, cell] = [this.cell, this.builder.grid.geometry.cellAt(spot)];
    if (cell === undefined || cell === before) return;
    this.cell = cell;
    this.enter(cell, before);
  }

  /** May throw a `UserError`, if the change is not possible. */
  end(): void {}

  protected enter(_cell: Cell, _before: Cell | undefined): void {}
}

/** Draws along the sides of cells. A tap toggles the nearest side between that wall and a passage. */
export class DrawWall extends Gesture {
  private readonly corners = new CornerTrace(this.builder.grid);
  private hasDrawn = false;

  constructor(
    builder: Builder,
    first: Spot,
    private readonly side: Side,
  ) {
    super(builder, first);
  }

  override moveTo(spot: Spot): void {
    super.moveTo(spot);
    for (const side of this.corners.moveTo(this.isTap ? this.first : spot)) {
      this.hasDrawn = true;
      this.builder.setSide(...side, this.side);
    }
  }

  override end(): void {
    const { builder } = this;
    const side = this.hasDrawn ? undefined : sideNear(builder.grid, this.first, WALL_REACH);
    if (side)
      builder.setSide(...side, this.isTap && builder.grid.side(...side) === this.side ? Side.Passage : this.side);
  }
}

/** Opens a passage wherever it goes, through solid cells too. A tap opens the nearest side. */
export class Dig extends Gesture {
  override end(): void {
    const side = this.isTap ? sideNear(this.builder.grid, this.first, 0.35) : undefined;
    if (side) this.builder.setSide(...side, Side.Passage);
  }

  protected override enter(cell: Cell, before: Cell | undefined): void {
    const { builder } = this;
    const { grid } = builder;
    builder.makeFloor(cell);
    if (
      before === undefined ||
      grid.distance(before, cell) > 3 ||
      grid.geometry.floorOf(before) !== grid.geometry.floorOf(cell)
    )
      return;
    let from = before;
    for (const next of cellsLeading(grid, before, cell, (at, way) => grid.holds(grid.neighbour(at, way))) ?? []) {
      builder.makeFloor(next);
      builder.setSide(from, directionTo(grid, from, next) as Direction, Side.Passage);
      from = next;
    }
  }
}

export class PaintSolid extends Gesture {
  protected override enter(cell: Cell): void {
    this.builder.makeSolid(cell);
  }
}

/** Takes away the walls that it touches, and all that lies in a cell whose middle it passes. */
export class Erase extends Gesture {
  override moveTo(spot: Spot): void {
    const { builder } = this;
    const { grid } = builder;
    const cell = grid.geometry.cellAt(spot);
    const side = sideNear(grid, spot, ERASER);
    if (cell !== undefined && grid.isSolid(cell)) {
      builder.makeFloor(cell);
      for (const way of directionsOf(grid)) builder.setSide(cell, way, Side.Passage);
    } else if (side) {
      builder.clearSide(...side);
      builder.setSide(...side, Side.Passage);
    } else if (cell !== undefined) {
      builder.clear(cell);
      builder.removePathsAt(cell);
      builder.cutWayAt(cell);
    }
  }
}

/** Places an occupant, or picks up the one that is there, and drags it along. A tap on an existing one removes it. */
export class Carry extends Gesture {
  private held: Cell | undefined;
  private wasThere = false;

  /** With `movesOld`, the latest exit is moved instead of adding a new one. */
  constructor(
    builder: Builder,
    first: Spot,
    private readonly occupant: Occupant,
    private readonly movesOld = false,
  ) {
    super(builder, first);
  }

  override end(): void {
    if (this.isTap && this.wasThere && this.held !== undefined) this.builder.remove(this.occupant, this.held);
  }

  protected override enter(cell: Cell, before: Cell | undefined): void {
    const { builder, occupant } = this;
    if (before === undefined && builder.occupantsOf(cell).includes(occupant)) {
      this.held = cell;
      this.wasThere = true;
      return;
    }
    // Only the first press replaces what is in a cell. Dragging over an occupied cell leaves it alone.
    if (before !== undefined && builder.inTheWayOf(occupant, cell).length > 0) return;
    const old = this.held ?? (this.movesOld ? builder.draft.contents.exits.at(-1) : undefined);
    if (!(old === undefined ? builder.place(occupant, cell) : builder.move(occupant, old, cell))) return;
    this.held = cell;
    this.wasThere = false;
  }
}

/** A line of cells that never meets itself. Going back along it shortens it. */
abstract class DrawLine extends Gesture {
  protected abstract line: readonly Cell[];

  protected abstract mayStep(from: Cell, way: Direction): boolean;
  protected abstract keep(line: readonly Cell[]): void;

  protected override enter(cell: Cell): void {
    const { grid } = this.builder;
    const { line } = this;
    const last = line.at(-1);
    if (last === undefined) return void (this.builder.hasRoom(cell) && this.keep([cell]));
    // Only the last three cells count as going back. Touching an earlier one is probably a slip, and is ignored.
    const back = line.indexOf(cell, Math.max(0, line.length - 3));
    if (back >= 0) return void this.keep(line.slice(0, back + 1));
    const taken = new Set(line);
    const isFree = (from: Cell, way: Direction): boolean =>
      !taken.has(grid.neighbour(from, way)) && this.mayStep(from, way);
    const onward = grid.isSolid(cell) ? undefined : cellsLeading(grid, last, cell, isFree);
    // While dragging, accept a detour round a corner, but no longer one.
    if (onward && (this.isTap || onward.length <= grid.distance(last, cell) + 2)) this.keep([...line, ...onward]);
  }
}

/** Extends the drawn solution, through any wall. Pressing on one of its cells first cuts it back to that cell. */
export class DrawWay extends DrawLine {
  protected line = this.builder.draft.contents.way;

  protected override enter(cell: Cell, before?: Cell): void {
    if (before === undefined && this.line.includes(cell)) this.keep(this.line.slice(0, this.line.indexOf(cell) + 1));
    else super.enter(cell);
  }

  protected mayStep(from: Cell, way: Direction): boolean {
    return this.builder.grid.side(from, way) !== Side.Sealed;
  }

  protected keep(way: readonly Cell[]): void {
    if (way.length !== this.line.length) this.builder.history.setContents({ way });
    this.line = way;
  }
}

/** Draws a new piece along passages, after removing any of its kind that was pressed on. */
export class DrawPath extends DrawLine {
  protected line: CellPath = [];
  private others: readonly CellPath[] = [];

  constructor(
    builder: Builder,
    first: Spot,
    private readonly kind: PathKind,
  ) {
    super(builder, first);
  }

  protected override enter(cell: Cell, before?: Cell): void {
    const { builder, kind } = this;
    if (before === undefined) {
      builder.removePathsAt(cell, kind);
      this.others = builder.draft.contents.pieces.of(kind);
    }
    if (this.others.length < kind.limit) super.enter(cell);
  }

  protected mayStep(from: Cell, way: Direction): boolean {
    const { grid } = this.builder;
    return grid.side(from, way) === Side.Passage && !isCrossing(grid, grid.neighbour(from, way));
  }

  protected keep(path: readonly Cell[]): void {
    const { builder, kind, others } = this;
    const wasPlaced = this.line.length > 1;
    this.line = path.slice(0, MAX_CELLS_OF[kind.shape]);
    if (wasPlaced || path.length > 1)
      builder.setPieces(
        builder.draft.contents.pieces.with({ [kind.field]: path.length > 1 ? [...others, this.line] : others }),
      );
  }
}

/** A tap puts a piece on the nearest side, or takes it away. A drag does so to the first side that it crosses. */
export class PutOnSide extends Gesture {
  private crossed: CellSide | undefined;

  constructor(
    builder: Builder,
    first: Spot,
    private readonly kind: SideKind,
  ) {
    super(builder, first);
  }

  override end(): void {
    const side = this.crossed ?? sideNear(this.builder.grid, this.first, WALL_REACH);
    if (side) this.builder.toggleOnSide(this.kind, ...side);
  }

  protected override enter(cell: Cell, before: Cell | undefined): void {
    const way = before === undefined ? undefined : directionTo(this.builder.grid, cell, before);
    if (way !== undefined) this.crossed ??= [cell, way];
  }
}

/** Draws a loop, outside which all becomes solid. */
export class Lasso extends Gesture {
  private readonly corners: Spot[] = [];

  override get trace(): readonly Spot[] {
    return [...this.corners, this.first];
  }

  override moveTo(spot: Spot): void {
    super.moveTo(spot);
    const last = this.corners.at(-1);
    const { width } = this.builder.grid.geometry;
    // Keep the corners to a few hundred, since every cell is tested against each.
    if (!last || gapBetween(last, spot) > Math.max(0.5, width / 60)) this.corners.push(spot);
  }

  override end(): void {
    if (this.isTap) return;
    const { geometry } = this.builder.grid;
    const floor = geometry.floors[this.cell === undefined ? 0 : geometry.floorOf(this.cell)];
    new Sheet(this.builder.history).outline(({ x, y }) =>
      isInPolygon({ x: x + floor.x, y: y + floor.y }, this.corners),
    );
  }
}

/** Marks out a rectangle, and changes nothing. */
export class Select extends Gesture {
  private last = this.first;

  constructor(
    builder: Builder,
    first: Spot,
    private readonly choose: (cells: readonly Cell[]) => void,
  ) {
    super(builder, first);
  }

  override get trace(): readonly Spot[] {
    const { first, last } = this;
    return [first, { x: last.x, y: first.y }, last, { x: first.x, y: last.y }, first];
  }

  override moveTo(spot: Spot): void {
    super.moveTo(spot);
    this.last = spot;
  }

  /** Chooses the cells whose centres lie in the rectangle, or less than half a cell outside. A tap chooses none. */
  override end(): void {
    const { grid } = this.builder;
    const [[left, right], [top, bottom]] = (['x', 'y'] as const).map((axis) =>
      [this.first[axis], this.last[axis]].sort((a, b) => a - b),
    );
    const isIn = ({ x, y }: Spot): boolean => x > left - 0.5 && x < right + 0.5 && y > top - 0.5 && y < bottom + 0.5;
    const area = { left: Math.floor(left), top: Math.floor(top), right: Math.floor(right), bottom: Math.floor(bottom) };
    const cells = this.isTap ? [] : [...grid.geometry.cellsIn(area)];
    this.choose(cells.filter((cell) => !grid.isSolid(cell) && isIn(grid.geometry.centre(cell))));
  }
}

/** Does one thing to the cell in which it is lifted. */
export class Tap extends Gesture {
  constructor(
    builder: Builder,
    first: Spot,
    private readonly act: (sheet: Sheet, cell: Cell) => void,
  ) {
    super(builder, first);
  }

  override end(): void {
    if (this.cell !== undefined) this.act(new Sheet(this.builder.history), this.cell);
  }
}
