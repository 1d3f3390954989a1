import type { Cell } from '../../../../src-shared/grid/grid';
import { printable } from '../../printable';
import type { Draft } from '../../reader';
import type { Reading } from './reading';

/* Most telling first: beside an S and an E, a T is more likely a trap than a second exit. */
const START_MARKS: readonly string[] = [...'SAP2🚩🟢🐭🐁🏃🚶'];
const EXIT_MARKS: readonly string[] = [...'EGFTB3🏁🔴🎯🧀🚪🏆X'];
const MAX_LISTED = 10;

type Ends = Pick<Draft, 'starts' | 'exits' | 'otherMarks'>;

export function isMark(character: string): boolean {
  const upper = character.toUpperCase();
  return START_MARKS.includes(upper) || EXIT_MARKS.includes(upper);
}

/** Collects what is written on cells. Its meaning depends on what else the file holds, so it is settled last. */
export class Marks {
  private readonly cells = new Map<string, Cell[]>();

  add(character: string, cell: Cell): void {
    const key = character.toUpperCase();
    const cells = this.cells.get(key);
    if (cells) cells.push(cell);
    else this.cells.set(key, [cell]);
  }

  /** The marks that the user names take the place of the usual ones. */
  ends(reading: Reading, exitMarks: readonly string[] = EXIT_MARKS): Ends {
    const [start, exit] = (['start', 'exit'] as const).map((role) => {
      const name = reading.options.symbols?.[role];
      const marks = [...(name?.toUpperCase() ?? '')];
      if (name && !marks.some((mark) => this.cells.has(mark))) {
        throw reading.error('drawn.noMark', { found: printable(name) });
      }
      return marks;
    });
    const pick = (named: string[], usual: readonly string[], taken: string[]): readonly string[] =>
      named.length > 0 ? named : usual.filter((mark) => !taken.includes(mark));
    return this.endsBy(reading, pick(start, START_MARKS, exit), pick(exit, exitMarks, start));
  }

  usualEnds(reading: Reading): Ends {
    return this.endsBy(reading, START_MARKS, EXIT_MARKS);
  }

  private endsBy(reading: Reading, startMarks: readonly string[], exitMarks: readonly string[]): Ends {
    const [start, exit] = [startMarks, exitMarks].map((marks) => marks.find((mark) => this.cells.has(mark)));
    const others = [...this.cells.keys()].filter((key) => key !== start && key !== exit);
    if (others.length > 0) reading.note('drawn.floor', { found: printable(others.slice(0, MAX_LISTED).join(' ')) });
    const otherMarks = others.flatMap((mark) => this.cellsOf(mark)).sort((a, b) => a - b);
    return { starts: this.cellsOf(start), exits: this.cellsOf(exit), otherMarks };
  }

  private cellsOf(mark = ''): Cell[] {
    return [...new Set(this.cells.get(mark))].sort((a, b) => a - b);
  }
}
