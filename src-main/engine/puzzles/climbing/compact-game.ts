import { COST } from '#shared/game/rules';
import { Side } from '#shared/grid/grid';
import { Cardinal } from '#shared/grid/square/cardinals';
import { HUNTER } from '#shared/pieces/hunter';
import { FULL_HEALTH } from '#shared/pieces/pieces';
import { POTION } from '#shared/pieces/potion';
import { type CompactBoard, cellsMarked, GATE_SIDE } from './compact-board';

/** What can happen in a move, as one bit each. */
export const Trick = {
  /** A hunter runs onto a trap or a monster. */
  lure: 1,
  /** Walls alone hold a hunter for a whole move, in a cell to which it was led and which has no plate. */
  strand: 2,
  /** The player meets a hunter. */
  pay: 4,
  /** A hunter stands in another's way. */
  jam: 8,
  /** The player pays for a wall. */
  buy: 16,
  crush: 32,
  break: 64,
  /** A boulder that has been pushed stands in a hunter's way. */
  block: 128,
  /** A boulder is pushed the opposite way to an earlier push. Only a whole route shows it. */
  pushBack: 256,
  /** The player, or the boulder that they push, passes a gate that only the player holds open. */
  stepThrough: 512,
  /** The same, where only a boulder holds it. */
  weigh: 1024,
  /** The same, where only a hunter holds it. */
  park: 2048,
  /** A shut gate stops a hunter that has left its first cell. */
  shutIn: 4096,
  /** A hunter passes a gate. */
  release: 8192,
} as const;
export type TrickName = keyof typeof Trick;

/** In these tricks something stops a hunter. To play without one is to let the hunter pass. */
const OBSTACLES = Trick.jam | Trick.block | Trick.shutIn;
export const STAY = 4;
/** The cell of a hunter or a boulder that has left the game. */
export const NO_CELL = 63;
export const SEALED = 4;
const Floor = { ' ': 0, O: 1, E: 2, T: 3, M: 4, K: 5, P: 6 } as const;
const MOST_MOVERS = 4;
const MOST_BITS = 31;
const HUNTER_DAMAGE = HUNTER.damage ?? 0;
const HEALING = POTION.healing ?? 0;

/**
 * A game on a compact board, whose whole state is three numbers. It repeats the rules of `step` without making objects,
 * because finding one good board takes thousands of searches. It only chooses boards: par always comes from `step`.
 */
export class CompactGame {
  player: number;
  health: number;
  /** A bit for each hazard, pickup and weak wall that is gone. */
  used = 0;
  /** The cells of the hunters, and then of the boulders. */
  readonly movers: number[];
  readonly hunters: number;
  /** The tricks of the last move. */
  tricks = 0;
  /** A bit for each hunter that the last move stranded. */
  stranded = 0;
  /** The tricks to play without. */
  without = 0;
  /** By `4 * cell + direction`. */
  readonly sides: number[];
  readonly offsets: readonly number[];
  private readonly wallBits: number[];
  private readonly floor: number[];
  private readonly floorBits: number[];
  private readonly homes: readonly number[];
  private keyBits = 0;
  private bits = 0;

  constructor(readonly board: CompactBoard) {
    const { width, height, marks, sides } = board;
    const size = width * height;
    const hunters = cellsMarked(board, 'H');
    this.hunters = hunters.length;
    this.homes = hunters.concat(cellsMarked(board, 'B'));
    this.movers = this.homes.slice();
    this.player = cellsMarked(board, 'S')[0];
    this.health = board.health;
    this.offsets = [-width, 1, width, -1, 0];
    this.sides = new Array(4 * size).fill(SEALED);
    this.wallBits = new Array(4 * size).fill(0);
    this.floor = new Array(NO_CELL + 1).fill(0);
    this.floorBits = new Array(size).fill(0);
    for (let cell = 0; cell < size; cell++) {
      if (cell % width < width - 1) this.setSide(cell, Cardinal.East, sides[2 * cell]);
      if (cell + width < size) this.setSide(cell, Cardinal.South, sides[2 * cell + 1]);
    }
    for (const { letter, cell } of marks) {
      if (letter === '#') for (let direction = 0; direction < 4; direction++) this.seal(cell, direction);
      if (!(letter in Floor)) continue;
      this.floor[cell] = Floor[letter as keyof typeof Floor];
      if (this.floor[cell] >= Floor.T) this.floorBits[cell] = 1 << this.bits++;
      if (letter === 'K') this.keyBits |= this.floorBits[cell];
    }
  }

  /** Whether its states fit in the numbers that hold them. */
  get fits(): boolean {
    return this.bits <= MOST_BITS && this.homes.length <= MOST_MOVERS && this.floorBits.length <= NO_CELL;
  }

  get isWon(): boolean {
    return this.floor[this.player] === Floor.E && (this.used & this.keyBits) === this.keyBits;
  }

  /** The cells of the player and of all that moves, in six bits each. */
  get places(): number {
    let places = 0;
    for (let mover = this.movers.length - 1; mover >= 0; mover--) places = (places << 6) | this.movers[mover];
    return (places << 6) | this.player;
  }

  restore(places: number, used: number, health: number): void {
    this.player = places & NO_CELL;
    for (let mover = 0; mover < this.movers.length; mover++) this.movers[mover] = (places >> (6 * mover + 6)) & NO_CELL;
    this.used = used;
    this.health = health;
  }

  /** Returns false if the move is refused, kills, or needs a trick that is left out. Then the state is spoilt. */
  move(direction: number): boolean {
    this.tricks = this.stranded = 0;
    if (direction !== STAY && !this.walk(direction)) return false;
    for (let hunter = 0; hunter < this.hunters; hunter++) this.chase(hunter);
    if (this.health <= 0 || this.tricks & this.without & ~OBSTACLES) return false;
    const found = this.lyingAt(this.player);
    if (found === Floor.P) this.health = Math.min(FULL_HEALTH, this.health + HEALING);
    this.used |= this.floorBits[this.player];
    return true;
  }

  private walk(direction: number): boolean {
    const side = this.sideAt(this.player, direction);
    if (side === SEALED || (side === GATE_SIDE && !this.passGate())) return false;
    const to = this.player + this.offsets[direction];
    const isWall = side === Side.Weak || side === Side.Strong;
    if (isWall) {
      this.health -= side === Side.Weak ? COST.weakWall : COST.strongWall;
      this.tricks |= Trick.buy;
    }
    const mover = this.moverAt(to);
    if (mover >= this.hunters && (isWall || !this.push(mover, direction))) return false;
    this.player = to;
    if (mover >= 0 && mover < this.hunters) this.strike(mover);
    const found = this.lyingAt(to);
    if (found === Floor.T || found === Floor.M) {
      this.health -= found === Floor.T ? COST.trap : COST.monster;
      this.used |= this.floorBits[to];
    }
    return this.health > 0;
  }

  private push(boulder: number, direction: number): boolean {
    const from = this.movers[boulder];
    const side = this.sideAt(from, direction);
    if (side === Side.Weak) {
      this.used |= this.wallBits[4 * from + direction];
      this.movers[boulder] = NO_CELL;
      this.tricks |= Trick.break;
      return true;
    }
    if (side !== Side.Passage && !(side === GATE_SIDE && this.passGate())) return false;
    const to = from + this.offsets[direction];
    const found = this.lyingAt(to);
    if (found === Floor.E || found >= Floor.K || this.moverAt(to) >= 0) return false;
    this.movers[boulder] = to;
    if (found >= Floor.T) {
      this.used |= this.floorBits[to];
      this.tricks |= Trick.crush;
    }
    return true;
  }

  private chase(hunter: number): void {
    const { width } = this.board;
    const { player, movers } = this;
    for (let step = 0; step < 2 && movers[hunter] !== NO_CELL; step++) {
      const from = movers[hunter];
      const east = (player % width) - (from % width);
      const south = player - from - east;
      const earlier = this.tricks;
      this.tricks = 0;
      const hasMoved =
        (east !== 0 && this.advance(hunter, east > 0 ? Cardinal.East : Cardinal.West)) ||
        (south !== 0 && this.advance(hunter, south > 0 ? Cardinal.South : Cardinal.North));
      if (!hasMoved && step === 0 && !this.tricks && from !== this.homes[hunter] && this.floor[from] !== Floor.O) {
        this.tricks = Trick.strand;
        this.stranded |= 1 << hunter;
      }
      this.tricks |= earlier;
      if (!hasMoved) return;
    }
  }

  private advance(hunter: number, direction: number): boolean {
    const from = this.movers[hunter];
    const side = this.sideAt(from, direction);
    if (side !== Side.Passage && side !== GATE_SIDE) return false;
    if (side === GATE_SIDE && !this.holders() && this.stops(from === this.homes[hunter] ? 0 : Trick.shutIn))
      return false;
    const to = from + this.offsets[direction];
    const other = this.moverAt(to);
    if (other >= this.hunters && this.stops(to === this.homes[other] ? 0 : Trick.block)) return false;
    if (other >= 0 && other < this.hunters && this.stops(Trick.jam)) return false;
    if (side === GATE_SIDE) this.tricks |= Trick.release;
    this.movers[hunter] = to;
    const found = this.lyingAt(to);
    if (to === this.player) this.strike(hunter);
    else if (found === Floor.T || found === Floor.M) {
      this.used |= this.floorBits[to];
      this.movers[hunter] = NO_CELL;
      this.tricks |= Trick.lure;
    }
    return true;
  }

  private stops(obstacle: number): boolean {
    this.tricks |= obstacle;
    return !(this.without & obstacle);
  }

  private strike(hunter: number): void {
    this.health -= HUNTER_DAMAGE;
    this.movers[hunter] = NO_CELL;
    this.tricks |= Trick.pay;
  }

  private passGate(): boolean {
    const holders = this.holders();
    if ((holders & (holders - 1)) === 0) this.tricks |= holders;
    return holders !== 0;
  }

  /** The trick of each kind of thing that stands on a plate. */
  private holders(): number {
    let holders = this.floor[this.player] === Floor.O ? Trick.stepThrough : 0;
    for (let mover = 0; mover < this.movers.length; mover++)
      if (this.floor[this.movers[mover]] === Floor.O) holders |= mover < this.hunters ? Trick.park : Trick.weigh;
    return holders;
  }

  private moverAt(cell: number): number {
    for (let mover = 0; mover < this.movers.length; mover++) if (this.movers[mover] === cell) return mover;
    return -1;
  }

  private lyingAt(cell: number): number {
    return this.used & this.floorBits[cell] ? 0 : this.floor[cell];
  }

  private sideAt(cell: number, direction: number): number {
    return this.used & this.wallBits[4 * cell + direction] ? Side.Passage : this.sides[4 * cell + direction];
  }

  private setSide(cell: number, direction: number, side: number): void {
    const near = 4 * cell + direction;
    const far = 4 * (cell + this.offsets[direction]) + (direction ^ 2);
    this.sides[near] = this.sides[far] = side;
    if (side === Side.Weak) this.wallBits[near] = this.wallBits[far] = 1 << this.bits++;
  }

  private seal(cell: number, direction: number): void {
    if (this.sides[4 * cell + direction] !== SEALED) this.setSide(cell, direction, SEALED);
  }
}
