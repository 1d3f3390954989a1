import { type Cell, type Direction, sideId } from '../grid/grid';
import { cellAfter } from '../grid/route';
import type { TextKey } from '../text/translate';
import type { PieceKind } from './kind';
import { FULL_HEALTH } from './pieces';
import type { Conditions, Position, Prices } from './position';

/** A piece was met, taken, or did something else that the player should see and hear. */
export interface PieceEvent {
  readonly kind: PieceKind;
  readonly cell: Cell;
  /** Whether the player met it as an enemy, even if a relic made that free. */
  readonly hurts: boolean;
  /** Set if the piece acted on something other than the player. */
  readonly deed?: Deed;
}

/** A hunter is lured onto a hazard, a boulder crushes one, or a boulder breaks a wall. */
export type Deed = 'lure' | 'crush' | 'break';

/** One step of a piece. It ends at `GONE` if the piece has left the game. */
export interface PieceMove {
  readonly kind: PieceKind;
  readonly index: number;
  readonly from: Cell;
  readonly to: Cell;
}

const NO_EVENTS: readonly PieceEvent[] = [];
const NO_MOVES: readonly PieceMove[] = [];

/** One move while it is worked out. The rules of pieces change the game only through it. */
export class Turn {
  /** The position so far. Its lists are shared with earlier positions, so they are replaced and never changed. */
  readonly after: { -readonly [Name in keyof Position]: Position[Name] };
  /** From all causes together. */
  damage: number;
  healed = 0;
  events = NO_EVENTS;
  /** In the order in which they happened. */
  pieceMoves = NO_MOVES;
  refusal: TextKey | undefined;

  constructor(
    readonly conditions: Conditions,
    private readonly prices: Prices,
    readonly before: Position,
    readonly direction: Direction,
    readonly wallDamage: number,
  ) {
    this.damage = wallDamage + prices.move(before);
    this.after = {
      cell: cellAfter(conditions.maze.grid, before.cell, direction),
      health: Math.max(0, before.health - this.damage),
      moves: before.moves + 1,
      wallsPassed: before.wallsPassed + (wallDamage > 0 ? 1 : 0),
      keys: before.keys,
      spent: before.spent,
      pieceCells: before.pieceCells,
      opened: before.opened,
      chase: before.chase,
    };
  }

  /** For `enter` to return. The text tells the player why. */
  refuse(text: TextKey): false {
    this.refusal = text;
    return false;
  }

  /** Call it before removing the piece, since a price can depend on what was met earlier. */
  hurt(kind: PieceKind): void {
    const damage = this.prices.damage(kind, this.after);
    this.damage += damage;
    this.after.health = Math.max(0, this.after.health - damage);
    this.events = [...this.events, { kind, cell: this.after.cell, hurts: true }];
  }

  take(pickup: PieceKind): void {
    const { after } = this;
    this.healed = Math.max(0, Math.min(this.prices.healing(pickup), FULL_HEALTH - after.health));
    after.health += this.healed;
    this.spend(after.cell);
    this.report(pickup, after.cell);
    pickup.take?.(this);
  }

  /** Uses up the hazard or pickup in a cell. */
  spend(cell: Cell): void {
    this.after.spent = [...this.after.spent, cell];
  }

  report(kind: PieceKind, cell: Cell, deed?: Deed): void {
    this.events = [...this.events, { kind, cell, hurts: false, ...(deed && { deed }) }];
  }

  /** Where each piece of a moving kind stands now, or `GONE`. */
  cellsOf({ name }: PieceKind): readonly Cell[] {
    return this.after.pieceCells[name] ?? [];
  }

  movePiece(kind: PieceKind, index: number, to: Cell): void {
    this.pieceMoves = [...this.pieceMoves, { kind, index, from: this.cellsOf(kind)[index], to }];
    this.after.pieceCells = { ...this.after.pieceCells, [kind.name]: this.cellsOf(kind).with(index, to) };
  }

  /** Makes a wall a passage for the rest of the game. */
  openWall(cell: Cell, direction: Direction): void {
    const { grid } = this.conditions.maze;
    const otherFace = sideId(grid.neighbour(cell, direction), grid.back(cell, direction));
    this.after.opened = [...this.after.opened, sideId(cell, direction), otherFace];
  }
}
