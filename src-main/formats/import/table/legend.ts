import type { SymbolRole } from '#shared/ipc/exchange';
import { CLOSED, WALLED } from '../draft/gaps';
import { isMark } from '../drawn/marks';
import type { Table } from './table';
import { roleOf } from './vocabulary';

/** Wall wherever they stand. */
const SURE_WALLS: readonly string[] = [...'#█▓▒■🧱⬛', '-1'];
/** Wall where nothing else is. */
const LIKELY_WALLS: readonly string[] = ['1', 'true', ...'XxWw%@🟫🌲🌳'];
/** Floor beside any other wall, and wall where there is none. */
const SPARE_WALLS: readonly string[] = [...'*░'];
export const KNOWN_WALLS: readonly string[] = [...SURE_WALLS, ...LIKELY_WALLS];
export const USUAL_WALLS: readonly string[] = [...KNOWN_WALLS, ...SPARE_WALLS];
const SURE_FLOORS: readonly string[] = [...' .·⬜'];
const ZEROS: readonly string[] = ['0', 'false'];
/** Floor unless they close the border. */
const LIKELY_FLOORS: readonly string[] = [...SURE_FLOORS, ...ZEROS, ...SPARE_WALLS, ...'Oo•∙□🟩'];
/** A symbol with this share of the tiles is part of the maze's build, and not something that lies in it. */
export const COMMON = 0.12;
/** A symbol with more than this share is the ground of an open field, even though it lines the border. */
const MOST_WALL = 0.85;

/** The one place that tells which symbols are wall and which floor: by their names, by habit, and by the border. */
export class Legend {
  readonly walls: readonly string[];
  readonly floors: readonly string[];
  /** The usual letters of ends, and whatever else occurs only once or twice. */
  readonly signs: readonly string[];
  /** Those of no known meaning, be they signs or not. */
  readonly unknown: readonly string[];
  readonly isPacMan: boolean;

  constructor(
    readonly table: Table,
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

  /** Those that an option, a legend or their own word gives that role. */
  symbolsFor(role: SymbolRole): string[] {
    return this.table.symbols.filter((symbol) => this.roleOf(symbol) === role);
  }

  /** Authors use 1 and 0 both ways round. */
  get mayBeInverted(): boolean {
    const isGuess = this.symbolsFor('wall').length + this.symbolsFor('floor').length === 0;
    return isGuess && ['1', 'true'].includes(this.walls.join()) && this.floors.some((floor) => ZEROS.includes(floor));
  }

  /** A letter that is common is wall or floor. 2, 3 and X must stand alone, but for the exits of one start. */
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
    // Digits between walls that are no digits tell what a step costs.
    const isCost = /^\d+$/.test(symbol) && table.count(symbol) > 1 && !(symbol === '1' && table.count('0') > 0);
    return isCost && walls.length > 0 && walls.every((wall) => SURE_WALLS.includes(wall));
  }

  private guessWalls(free: readonly string[]): string[] {
    const { table } = this;
    const candidates = free.filter((symbol) => !SURE_FLOORS.includes(symbol) && !this.isMark(symbol));
    const sure = candidates.filter((symbol) => SURE_WALLS.includes(symbol));
    const walls = [...this.liningOf(candidates), ...sure];
    if (walls.length > 0) return walls;
    for (const kind of [LIKELY_WALLS, SPARE_WALLS]) {
      const commonest = candidates.find((symbol) => kind.includes(symbol));
      if (commonest) return [commonest];
    }
    // Beside a floor that is sure, the one other common symbol is the wall.
    const common = candidates.filter((symbol) => table.share([symbol]) >= COMMON);
    return common.length === 1 && table.share([...SURE_FLOORS, ...this.symbolsFor('floor')]) > 0 ? common : [];
  }

  /** What closes the border, provided that something else is left to be the floor. */
  private liningOf(candidates: readonly string[]): string[] {
    const { table } = this;
    const outer = candidates.filter((symbol) => table.onBorder(symbol) > 2);
    const one = outer.find((symbol) => table.borderShare([symbol]) >= WALLED);
    // Several kinds, as + - |, count only round a floor that keeps clear of the border.
    const lining = one ? [one] : outer.filter((symbol) => !ZEROS.includes(symbol));
    if (!one && table.borderShare(lining) < CLOSED) return [];
    const inner = table.symbols.filter((symbol) => !lining.includes(symbol) && !SURE_WALLS.includes(symbol));
    const ground = inner.find((symbol) => table.count(symbol) > 2 || SURE_FLOORS.includes(symbol));
    if (ground === undefined || table.share(lining) > MOST_WALL) return [];
    const isWalledInside = candidates.some((symbol) => SURE_WALLS.includes(symbol) && !lining.includes(symbol));
    if (isWalledInside && table.share([ground]) < 2 * COMMON) return [];
    // A usual floor round a usual wall is an open field as likely as not. For 0 and 1, the judge tries both.
    return USUAL_WALLS.includes(ground) && [...ZEROS, ...'-_oO'].includes(lining[0]) ? [] : lining;
  }
}
