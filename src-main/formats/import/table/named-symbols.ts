import { printable } from '#main/formats/printable';
import { SYMBOL_ROLES, type SymbolNames, type SymbolRole } from '#shared/ipc/exchange';
import type { UserError } from '#shared/text/user-error';
import type { ReadContext } from '../drawn/read-context';
import type { TextLine } from '../drawn/text-file';
import { symbolOf, type TileTable } from './tile-table';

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
