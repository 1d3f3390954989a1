import type { SymbolRole } from '#shared/ipc/exchange';
import { isMark } from '../drawn/marks';
import { CLOSED, WALLED } from '../resolve/gaps';
import type { TileTable } from './tile-table';
import { roleOf } from './vocabulary';

/** Always wall. */
const SURE_WALLS: readonly string[] = [...'#█▓▒■🧱⬛', '-1'];
/** Wall if there is no surer wall symbol. */
const LIKELY_WALLS: readonly string[] = ['1', 'true', ...'XxWw%@🟫🌲🌳'];
/** Wall only if there is no other wall symbol, and otherwise floor. */
const FALLBACK_WALLS: readonly string[] = [...'*░'];
export const KNOWN_WALLS: readonly string[] = [...SURE_WALLS, ...LIKELY_WALLS];
export const USUAL_WALLS: readonly string[] = [...KNOWN_WALLS, ...FALLBACK_WALLS];
const SURE_FLOORS: readonly string[] = [...' .·⬜'];
const ZEROS: readonly string[] = ['0', 'false'];
/** Floor, unless they form the border. */
const LIKELY_FLOORS: readonly string[] = [...SURE_FLOORS, ...ZEROS, ...FALLBACK_WALLS, ...'Oo•∙□🟩'];
/** A symbol on this share of the tiles is wall or floor, and not an item that lies in the maze. */
export const COMMON = 0.12;
/** A symbol on more than this share is the floor of an open field, even if it forms the border. */
const MAX_WALL = 0.85;

/** Decides which symbols are wall and which are floor, from stated meanings, conventions and the border. */
export class SymbolMeanings {
  readonly walls: readonly string[];
  readonly floors: readonly string[];
  /** The usual letters for ends, and any other symbol that occurs only once or twice. */
  readonly signs: readonly string[];
  /** Symbols with no known meaning. They may also be in `signs`. */
  readonly unknown: readonly string[];
  readonly isPacMan: boolean;

  constructor(
    readonly table: TileTable,
    private readonly named: ReadonlyMap<string, SymbolRole>,
  ) {
    const free = table.symbols.filter((symbol) => !this.roleOf(symbol));
    const stated = this.symbolsFor('wall');
    const walls = stated.length > 0 ? stated : this.guessWalls(free);
    const isWall = (symbol: string): boolean => walls.some((wall) => wall.toUpperCase() === symbol.toUpperCase());
    this.walls = stated.length > 0 ? stated : free.filter(isWall);
    const rest = free.filter((symbol) => !this.walls.includes(symbol));
    const usual = [...this.symbolsFor('floor'), ...rest.filter((symbol) => this.isUsualFloor(symbol))];
    const ground = table.share(usual) < COMMON && table.count(rest[0]) > 2 && !this.isMark(rest[0]) ? [rest[0]] : [];
    const floors = [...new Set([...ground, ...usual])];
    const standsOut = (symbol: string): boolean =>
      table.count(symbol) <= 2 &&
      /^(\S|-?\d+)$/u.test(symbol) &&
      (!floors.includes(symbol) || (/\D/.test(symbol) && table.count(floors[0]) > 2 * table.count(symbol)));
    this.signs = rest.filter((symbol) => standsOut(symbol) || (this.isMark(symbol) && !floors.includes(symbol)));
    this.floors = floors.filter((symbol) => !this.signs.includes(symbol));
    this.unknown = rest.filter((symbol) => !floors.includes(symbol) && !this.isMark(symbol));
    const hasGoal = rest.some((symbol) => /^[EGFS]$/i.test(symbol));
    const hasDots = rest.includes('.') && (walls[0] === '%' || (!hasGoal && table.count(' ') > table.count('.')));
    this.isPacMan = hasDots && rest.some((symbol) => /^P$/i.test(symbol));
  }

  /** The symbols that have this role by an option, by the file's legend, or because they are a word such as "wall". */
  symbolsFor(role: SymbolRole): string[] {
    return this.table.symbols.filter((symbol) => this.roleOf(symbol) === role);
  }

  /** Some authors use 1 for wall and others use 0. */
  get mayBeInverted(): boolean {
    const isGuess = this.symbolsFor('wall').length + this.symbolsFor('floor').length === 0;
    return isGuess && ['1', 'true'].includes(this.walls.join()) && this.floors.some((floor) => ZEROS.includes(floor));
  }

  /** A letter marks an end only if it is rare. Digits and X must occur once, except that a single 2 allows many 3s. */
  isMark(symbol: string): boolean {
    const { table } = this;
    if (/[\dx]/i.test(symbol) && !(symbol === '3' && table.count('2') === 1))
      return isMark(symbol) && table.count(symbol) === 1;
    return isMark(symbol) && (table.count(symbol) <= 2 || table.share([symbol]) < COMMON);
  }

  private roleOf(symbol: string): SymbolRole | undefined {
    return this.named.get(symbol) ?? (symbol.length > 1 ? roleOf(symbol) : undefined);
  }

  private isUsualFloor(symbol: string): boolean {
    const { table, walls } = this;
    // Our own CSV draws its solution in 4s.
    if (LIKELY_FLOORS.includes(symbol) || (symbol === '4' && walls.join() === '1' && this.isMark('2'))) return true;
    // Between walls that are not digits, a digit is the cost of a step on floor.
    const isCost = /^\d+$/.test(symbol) && table.count(symbol) > 1 && !(symbol === '1' && table.count('0') > 0);
    return isCost && walls.length > 0 && walls.every((wall) => SURE_WALLS.includes(wall));
  }

  private guessWalls(free: readonly string[]): string[] {
    const { table } = this;
    const candidates = free.filter((symbol) => !SURE_FLOORS.includes(symbol) && !this.isMark(symbol));
    const sure = candidates.filter((symbol) => SURE_WALLS.includes(symbol));
    const walls = [...this.borderSymbolsOf(candidates), ...sure];
    if (walls.length > 0) return walls;
    for (const kind of [LIKELY_WALLS, FALLBACK_WALLS]) {
      const commonest = candidates.find((symbol) => kind.includes(symbol));
      if (commonest) return [commonest];
    }
    // If the floor symbol is certain, the only other common symbol is the wall.
    const common = candidates.filter((symbol) => table.share([symbol]) >= COMMON);
    return common.length === 1 && table.share([...SURE_FLOORS, ...this.symbolsFor('floor')]) > 0 ? common : [];
  }

  /** The symbols that form the border, provided that another symbol is left to be the floor. */
  private borderSymbolsOf(candidates: readonly string[]): string[] {
    const { table } = this;
    const outer = candidates.filter((symbol) => table.onBorder(symbol) > 2);
    const one = outer.find((symbol) => table.borderShare([symbol]) >= WALLED);
    // Several symbols, such as + - |, count as a border only if together they nearly close it.
    const border = one ? [one] : outer.filter((symbol) => !ZEROS.includes(symbol));
    if (!one && table.borderShare(border) < CLOSED) return [];
    const inner = table.symbols.filter((symbol) => !border.includes(symbol) && !SURE_WALLS.includes(symbol));
    const ground = inner.find((symbol) => table.count(symbol) > 2 || SURE_FLOORS.includes(symbol));
    if (ground === undefined || table.share(border) > MAX_WALL) return [];
    const isWalledInside = candidates.some((symbol) => SURE_WALLS.includes(symbol) && !border.includes(symbol));
    if (isWalledInside && table.share([ground]) < 2 * COMMON) return [];
    // A usual floor symbol around a usual wall symbol may be an open field. For 0 and 1, `withPolarity` tries both.
    return USUAL_WALLS.includes(ground) && [...ZEROS, ...'-_oO'].includes(border[0]) ? [] : border;
  }
}
