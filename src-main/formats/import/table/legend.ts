import type { SymbolRole } from '../../../../src-shared/ipc/exchange';
import { CLOSED } from '../draft/gaps';
import { isMark } from '../drawn/marks';
import type { Table } from './table';
import { roleOf } from './vocabulary';

/** Wall wherever they stand. */
export const SURE_WALLS: readonly string[] = [...'#█▓▒■🧱⬛', '-1'];
/** Wall where nothing else is. */
export const LIKELY_WALLS: readonly string[] = ['1', 'true', ...'XxWw%@*'];
export const SURE_FLOORS: readonly string[] = [...' .·⬜'];
const ZEROS: readonly string[] = ['0', 'false'];
/** A symbol with this share of the tiles is part of the maze's build, and not something that lies in it. */
export const COMMON = 0.12;
/** A symbol with more than this share is the ground of an open field, even though it lines the border. */
const MOST_WALL = 0.85;
const MOST_OF_BORDER = 0.7;

/** Which symbols of a table are wall and which floor: by their names, by habit, and by what the border is made of. */
export class Legend {
  readonly walls: readonly string[];
  readonly floors: readonly string[];
  /** Neither, nor an end by name or by a usual letter. */
  readonly unknown: readonly string[];
  /** Whether the wall is a 1 among 0s, which authors use both ways round. */
  readonly mayBeInverted: boolean;

  constructor(
    private readonly table: Table,
    private readonly named: ReadonlyMap<string, SymbolRole>,
  ) {
    const free = table.symbols.filter((symbol) => !this.roleOf(symbol));
    const stated = table.symbols.filter((symbol) => this.roleOf(symbol) === 'wall');
    this.walls = stated.length > 0 ? stated : this.wallsAmong(free.filter((symbol) => !SURE_FLOORS.includes(symbol)));
    const rest = free.filter((symbol) => !this.walls.includes(symbol));
    const floors = [
      ...table.symbols.filter((symbol) => this.roleOf(symbol) === 'floor'),
      ...rest.filter((symbol) => SURE_FLOORS.includes(symbol) || ZEROS.includes(symbol) || this.isCost(symbol)),
    ];
    const [commonest] = rest;
    const isGround = commonest !== undefined && table.count(commonest) > 2 && table.share(floors) < COMMON;
    this.floors = isGround && !floors.includes(commonest) ? [commonest, ...floors] : floors;
    this.unknown = rest.filter((symbol) => !this.floors.includes(symbol) && !this.isMark(symbol));
    this.mayBeInverted = stated.length === 0 && ['1', 'true'].includes(this.walls.join());
  }

  roleOf(symbol: string): SymbolRole | undefined {
    return this.named.get(symbol) ?? (symbol.length > 1 ? roleOf(symbol) : undefined);
  }

  /** 2, 3 and X have other uses, so they mark an end only where they stand alone. */
  isMark(symbol: string): boolean {
    return isMark(symbol) && (!/[\dx]/i.test(symbol) || this.table.count(symbol) === 1);
  }

  /** Digits between walls that are no digits tell what a step costs. */
  private isCost(symbol: string): boolean {
    const hasSureWalls = this.walls.length > 0 && this.walls.every((wall) => SURE_WALLS.includes(wall));
    const hasZero = this.table.count('0') > 0;
    return hasSureWalls && /^\d+$/.test(symbol) && this.table.count(symbol) > 1 && !(hasZero && symbol === '1');
  }

  private wallsAmong(candidates: readonly string[]): string[] {
    const { table } = this;
    const sure = candidates.filter((symbol) => SURE_WALLS.includes(symbol));
    const lining = this.liningOf(candidates);
    if (lining.length > 0) return [...new Set([...lining, ...sure])];
    if (sure.length > 0) return sure;
    const likely = candidates.find((symbol) => LIKELY_WALLS.includes(symbol) && !this.isMark(symbol));
    if (likely) return [likely];
    // Beside a floor that is sure, the one other common symbol is the wall.
    const common = candidates.filter((symbol) => table.share([symbol]) >= COMMON);
    const isFloor = (symbol: string): boolean => SURE_FLOORS.includes(symbol) || this.roleOf(symbol) === 'floor';
    return common.length === 1 && table.symbols.some(isFloor) ? common : [];
  }

  /** What closes the border, provided that something else is left to be the floor. */
  private liningOf(candidates: readonly string[]): string[] {
    const { table } = this;
    const outer = candidates.filter((symbol) => table.onBorder(symbol) > 2);
    outer.sort((a, b) => table.onBorder(b) - table.onBorder(a));
    const isOneKind = table.borderShare(outer.slice(0, 1)) >= MOST_OF_BORDER;
    // Several kinds, as + - |, count only round a floor that keeps clear of the border.
    const lining = isOneKind ? outer.slice(0, 1) : outer.filter((symbol) => !ZEROS.includes(symbol));
    if (!isOneKind && table.borderShare(lining) < CLOSED) return [];
    const inner = table.symbols.filter((symbol) => !lining.includes(symbol) && !SURE_WALLS.includes(symbol));
    // A border of 0 round 1s takes more proof, which `withPolarity` looks for.
    if (ZEROS.includes(lining[0]) && LIKELY_WALLS.includes(inner[0])) return [];
    const ground = inner.filter((symbol) => table.count(symbol) > 2 || SURE_FLOORS.includes(symbol)).slice(0, 1);
    if (ground.length === 0 || table.share(lining) > MOST_WALL) return [];
    const isWalledInside = candidates.some((symbol) => SURE_WALLS.includes(symbol) && !lining.includes(symbol));
    if (isWalledInside && table.share(ground) < 2 * COMMON) return [];
    // Two unusual symbols of which one is a usual wall, such as X among dashes, are an open field as likely as not.
    return LIKELY_WALLS.includes(ground[0]) && '-_oO'.includes(lining[0]) ? [] : lining;
  }
}
