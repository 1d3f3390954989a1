import { printable } from '#main/formats/printable';
import { SYMBOL_ROLES, type SymbolNames, type SymbolRole } from '#shared/ipc/exchange';
import type { UserError } from '#shared/text/user-error';
import type { ReadContext } from '../drawn/drawn-reader';
import { isMark } from '../drawn/marks';
import type { TextLine } from '../drawn/text-file';
import { CLOSED, WALLED } from '../resolve/tiles';
import { symbolOf, type TileTable } from './tile-table';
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

type SymbolDoubt = Readonly<Record<'doubtful' | 'walls' | 'floors', readonly string[]>>;

const MAX_LISTED = 10;
const MAX_SHOWN_LENGTH = 20;

/** The roles given by the file's legend and by the user. The user's take priority. */
export function namedRoles(table: TileTable, inFile: SymbolNames, context: ReadContext): Map<string, SymbolRole> {
  const names = context.options.symbols ?? {};
  const own = SYMBOL_ROLES.flatMap((role) =>
    names[role] ? [] : symbolsIn(inFile[role], table).map((symbol) => [symbol, role] as const),
  );
  const given = SYMBOL_ROLES.flatMap((role) => {
    const [name = '', symbols] = [names[role], symbolsIn(names[role], table)];
    if (name && symbols.length === 0) throw context.error('drawn.absent', { found: shown(name), seen: seenIn(table) });
    return symbols.map((symbol) => [symbol, role] as const);
  });
  const twice = given.find(([symbol], at) => given.findIndex(([other]) => other === symbol) < at);
  if (twice) throw context.error('drawn.namedTwice', { found: shown(twice[0]) });
  return new Map([...own, ...given]);
}

/** `name` may be one value, several values separated by commas, or a run of single characters. */
function symbolsIn(name: string | undefined, table: TileTable): string[] {
  if (!name) return [];
  const present = (names: readonly string[]): string[] =>
    names
      .map((part) => (part === 'space' && table.count(part) === 0 ? ' ' : symbolOf(part)))
      .filter((symbol) => table.count(symbol) > 0);
  const isValue = /^(-\d+|space)$/.test(name) || /^[^,]+(,[^,]+)+$/.test(name);
  const values = [present([name]), present(name.split(',').filter(Boolean)), isValue ? [] : present([...name])];
  return [...new Set(values.find((symbols) => symbols.length > 0))];
}

/** An error that lists the file's symbols, and suggests the options for their most likely meaning. */
export function unclearSymbols(
  table: TileTable,
  { doubtful, walls, floors }: SymbolDoubt,
  context: ReadContext,
  lines: readonly TextLine[] = [],
): UserError {
  const flags = Object.entries({ wall: walls, floor: floors }).flatMap(([role, all]) => {
    const symbols = all.slice(0, MAX_LISTED);
    const name = symbols.join(symbols.some((symbol) => [...symbol].length > 1) ? ',' : '');
    return name ? [`--${role}-char "${printable(name.slice(0, 100)).replace(/["$`\\]/g, '\\$&')}"`] : [];
  });
  const values = { doubtful: listOf(doubtful), seen: seenIn(table), flags: flags.join(' ') };
  const [symbol] = doubtful;
  const indexIn = ({ text }: TextLine): number => (symbol.length > 1 ? text.toLowerCase() : text).indexOf(symbol);
  const line = doubtful.length === 1 && lines.find((candidate) => indexIn(candidate) >= 0);
  if (!line) return context.error('drawn.unclear', values);
  const at = indexIn(line);
  return context.errorAt('drawn.stray', line, at, { ...values, found: shown(line.text.slice(at, at + symbol.length)) });
}

export function listOf(symbols: readonly string[], after: (symbol: string) => string = () => ''): string {
  const listed = symbols.slice(0, MAX_LISTED).map((symbol) => `"${shown(symbol)}"${after(symbol)}`);
  return listed.join(', ') + (symbols.length > MAX_LISTED ? ', …' : '');
}

function seenIn(table: TileTable): string {
  return listOf(table.symbols, (symbol) => ` ×${table.count(symbol)}`);
}

function shown(symbol: string): string {
  return printable(symbol.slice(0, MAX_SHOWN_LENGTH));
}
