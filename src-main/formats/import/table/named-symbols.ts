import { SYMBOL_ROLES, type SymbolNames, type SymbolRole } from '../../../../src-shared/ipc/exchange';
import type { UserError } from '../../../../src-shared/text/user-error';
import { printable } from '../../printable';
import type { Line } from '../drawn/page';
import type { Reading } from '../drawn/reading';
import { symbolOf, type Table } from './table';

const MAX_LISTED = 10;
const MAX_SHOWN_LENGTH = 20;

/** The roles that the file's own legend gives, and over them those that the user does. */
export function namedRoles(table: Table, inFile: SymbolNames, reading: Reading): Map<string, SymbolRole> {
  const roles = new Map<string, SymbolRole>();
  const given = reading.options.symbols ?? {};
  for (const role of SYMBOL_ROLES) {
    if (!given[role]) for (const symbol of symbolsIn(inFile[role], table)) roles.set(symbol, role);
  }
  const taken = new Set<string>();
  for (const role of SYMBOL_ROLES) {
    const name = given[role];
    const symbols = symbolsIn(name, table);
    if (name && symbols.length === 0) throw reading.error('drawn.absent', { found: shown(name), seen: seenIn(table) });
    for (const symbol of symbols) {
      if (taken.has(symbol)) throw reading.error('drawn.namedTwice', { found: shown(symbol) });
      taken.add(symbol);
      roles.set(symbol, role);
    }
  }
  return roles;
}

/** A name is one value, or values parted by commas, or a run of characters. */
function symbolsIn(name: string | undefined, table: Table): string[] {
  if (!name) return [];
  const present = (names: readonly string[]): string[] =>
    names
      .map((part) => (part === 'space' && table.count(part) === 0 ? ' ' : symbolOf(part)))
      .filter((symbol) => table.count(symbol) > 0);
  const isValue = /^(-\d+|space)$/.test(name) || /^[^,]+(,[^,]+)+$/.test(name);
  const values = [present([name]), present(name.split(',').filter(Boolean)), isValue ? [] : present([...name])];
  return [...new Set(values.find((symbols) => symbols.length > 0))];
}

/** A refusal that lists what the file holds, and the options for the likeliest reading of it. */
export function unclear(
  table: Table,
  doubtful: readonly string[],
  likely: Readonly<Partial<Record<SymbolRole, readonly string[]>>>,
  reading: Reading,
  lines: readonly Line[] = [],
): UserError {
  const flags = SYMBOL_ROLES.flatMap((role) => {
    const symbols = (likely[role] ?? []).filter(Boolean).slice(0, MAX_LISTED);
    const name = symbols.join(symbols.some((symbol) => [...symbol].length > 1) ? ',' : '');
    return name ? [`--${role}-char "${printable(name.slice(0, 100)).replace(/["$`\\]/g, '\\$&')}"`] : [];
  });
  const values = { doubtful: listOf(doubtful), seen: seenIn(table), flags: flags.join(' ') };
  const [symbol] = doubtful;
  const indexIn = ({ text }: Line): number => (symbol.length > 1 ? text.toLowerCase() : text).indexOf(symbol);
  const line = doubtful.length === 1 && lines.find((candidate) => indexIn(candidate) >= 0);
  if (!line) return reading.error('drawn.unclear', values);
  const found = line.text.slice(indexIn(line)).slice(0, Math.min(symbol.length, MAX_SHOWN_LENGTH));
  return reading.error('drawn.stray', {
    ...reading.errorAt('drawn.stray', line, indexIn(line), found).values,
    ...values,
  });
}

export function listOf(symbols: readonly string[], after: (symbol: string) => string = () => ''): string {
  const listed = symbols.slice(0, MAX_LISTED).map((symbol) => `"${shown(symbol)}"${after(symbol)}`);
  return listed.join(', ') + (symbols.length > MAX_LISTED ? ', …' : '');
}

function seenIn(table: Table): string {
  return listOf(table.symbols, (symbol) => ` ×${table.count(symbol)}`);
}

function shown(symbol: string): string {
  return printable(symbol.slice(0, MAX_SHOWN_LENGTH));
}
