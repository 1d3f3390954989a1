import { printable } from '#main/formats/printable';
import type { ParsedMaze } from '#main/formats/reader';
import type { Cell } from '#shared/grid/grid';
import type { SymbolNames } from '#shared/ipc/exchange';
import type { ReadContext } from './drawn-reader';

/* In order of priority: next to an S and an E, a T is more likely a trap than a second exit. */
const START_MARKS: readonly string[] = [...'SAP2🚩🟢🐭🐁🏃🚶'];
const EXIT_MARKS: readonly string[] = [...'EGFTB3🏁🔴🎯🧀🚪🏆XD'];
/** These may also mean fire, trap, boss or door. If two of them appear, neither is taken as the exit. */
const WEAK_EXIT_MARKS: readonly string[] = [...'FTBD'];
const MAX_LISTED = 10;

type MarkedEnds = Pick<ParsedMaze, 'starts' | 'exits' | 'otherMarks'>;

export function isMark(character: string): boolean {
  const upper = character.toUpperCase();
  return START_MARKS.includes(upper) || EXIT_MARKS.includes(upper);
}

/** Collects the characters written on cells. Which of them are ends is decided once all are known. */
export class CellMarks {
  private readonly cells = new Map<string, Cell[]>();

  add(character: string, cell: Cell): void {
    const key = character.toUpperCase();
    const cells = this.cells.get(key);
    if (cells) cells.push(cell);
    else this.cells.set(key, [cell]);
  }

  /** Marks that the user names override the usual ones. */
  ends(context: ReadContext, names: SymbolNames = {}): MarkedEnds {
    const present = (marks: Iterable<string>): string[] => [...marks].filter((mark) => this.cells.has(mark));
    const [namedStart, namedExit] = [names.start, names.exit].map((name = '') => {
      const [mark] = present(name.toUpperCase());
      if (name && !mark) throw context.error('drawn.noMark', { found: printable(name) });
      return mark;
    });
    const start = namedStart ?? present(START_MARKS).find((mark) => mark !== namedExit);
    const usual = present(EXIT_MARKS).find((mark) => mark !== start);
    const rivals = present(WEAK_EXIT_MARKS).filter((mark) => this.cellsOf(mark).length === 1);
    const exit = namedExit ?? (rivals.length > 1 && rivals.includes(usual ?? '') ? undefined : usual);
    const others = [...this.cells.keys()].filter((key) => key !== start && key !== exit);
    if (others.length > 0) context.note('drawn.floor', { found: printable(others.slice(0, MAX_LISTED).join(' ')) });
    const otherMarks = others.flatMap((mark) => this.cellsOf(mark)).sort((a, b) => a - b);
    return { starts: this.cellsOf(start), exits: this.cellsOf(exit), otherMarks };
  }

  private cellsOf(mark = ''): Cell[] {
    return [...new Set(this.cells.get(mark))].sort((a, b) => a - b);
  }
}
