import { SYMBOL_ROLES } from '../../../../src-shared/ipc/exchange';
import type { Draft, DraftReader, ReadOptions, Source } from '../../reader';
import { CLOSED } from '../draft/gaps';
import { pageOf } from '../drawn/page';
import { Reading } from '../drawn/reading';
import { readCaptions } from './captions';
import { LIKELY_WALLS, SURE_FLOORS, SURE_WALLS } from './legend';
import type { Table } from './table';
import { draftOfTable } from './table-draft';
import { textTableOf } from './text-table';

/** A larger file is left to the quicker readers of matrices and tile text, unless it begins with numbers of its own. */
const MAX_STUDIED_BYTES = 2 ** 19;
const NUMBERED_HEAD = /^\s*([,;\t]?0[,;\t]1[,;\t]2[,;\t]3[,;\t]4|(\d+[ ,]\d+\s*\n){3})/;
/** The share of the three commonest symbols. Prose and figures have far less. */
const LEAST_REPEATED = 0.7;

/** A legend of these tells nothing new. */
const USUAL = { wall: '#█', floor: ' .', start: 'S', exit: 'EG' } as const;

/** Reads tiles in any symbols, with the help of what stands around them and of what the user names. */
export class SymbolReader implements DraftReader {
  readonly id = 'symbols';
  readonly summary = 'Tiles of any characters or numbers, with lines of size, ends or legend.';
  readonly maxBytes = 32 * 2 ** 20;

  /** Only what the readers of matrices and tile text would get wrong. It is also asked whenever they give up. */
  recognises(source: Source): boolean {
    const { utf8 } = source;
    if (utf8.length > MAX_STUDIED_BYTES && !NUMBERED_HEAD.test(utf8.toString('latin1', 0, 100))) return false;
    const found = utf8.length <= this.maxBytes ? textTableOf(pageOf(source)) : undefined;
    if (!found || !isMazelike(found.table)) return false;
    const { ends, symbols, misfit } = readCaptions(found.captions, found.table);
    const { table } = found;
    const hasEnds = ends.starts.length + ends.exits.length > 0 && !isMarked(table);
    const hasNews = SYMBOL_ROLES.some((role) =>
      [...(symbols[role] ?? '')].some((symbol) => table.count(symbol) > 0 && !USUAL[role].includes(symbol)),
    );
    return found.isNumbered || ((hasEnds || hasNews) && !misfit) || breaksHabit(table);
  }

  /** Whether there is a table at all that could be a maze. */
  mayRead(source: Source): boolean {
    const found = source.utf8.length <= this.maxBytes ? textTableOf(pageOf(source)) : undefined;
    return found !== undefined && found.table.height > 2 && isMazelike(found.table) && hasMazeSigns(found.table);
  }

  read(source: Source, options: ReadOptions): Draft {
    const reading = new Reading(options);
    const page = pageOf(source);
    const found = textTableOf(page);
    if (!found) throw reading.error('drawn.noTable');
    const { table } = found;
    const captions = readCaptions(found.captions, table);
    const { misfit, skipped } = captions;
    if (misfit) throw reading.error('drawn.numbers', { line: misfit.number, width: table.width, height: table.height });
    if (page.codePage) reading.note('drawn.codePage', { encoding: page.codePage });
    if (found.isNumbered) reading.note('drawn.numbered');
    const draft = draftOfTable(table, captions, reading);
    if (skipped.length > 0) reading.note('drawn.skipped', { count: skipped.length, line: skipped[0].number });
    return { ...draft, remarks: reading.remarks };
  }
}

function isMarked(table: Table): boolean {
  return table.count('S') === 1 && table.count('E') + table.count('G') > 0;
}

function isMazelike(table: Table): boolean {
  const { symbols } = table;
  const isCosts =
    table.count('#') > 2 && table.share(symbols.filter((symbol) => /^[#\d]$/.test(symbol))) >= LEAST_REPEATED;
  return symbols.length > 1 && (table.share(symbols.slice(0, 3)) >= LEAST_REPEATED || isCosts || isSideBits(table));
}

function isSideBits({ symbols }: Table): boolean {
  return symbols.every((symbol) => /^(\d|1[0-5])$/.test(symbol)) && symbols.some((symbol) => symbol.length > 1);
}

/** Comment banners and lists repeat a few characters too, but most of them is blank or their rows are too few. */
function hasMazeSigns(table: Table): boolean {
  const drawn = table.symbols.filter((symbol) => symbol !== ' ');
  const letters = drawn.filter((symbol) => /\p{L}/u.test(symbol));
  return table.width > 2 && letters.length <= 8 && (table.count(' ') === 0 || table.borderShare(drawn) >= 0.6);
}

/** A border of what is usually floor, or steps that cost 1 between walls that are no digits. */
function breaksHabit(table: Table): boolean {
  const has = (symbols: readonly string[]): boolean => symbols.some((symbol) => table.count(symbol) > 0);
  if (has(SURE_WALLS)) return !has(['0', ...SURE_FLOORS]) && table.count('1') > 1 && table.count('2') > 1;
  const lining = table.symbols.find((symbol) => table.borderShare([symbol]) >= CLOSED);
  if (lining === undefined || !has(SURE_FLOORS)) return false;
  const rivals = LIKELY_WALLS.filter((symbol) => symbol !== lining && !/\d/.test(symbol));
  return [...'Oo0_-'].includes(lining) || (lining === '*' && has(rivals));
}
