import type { Draft } from '../draft';
import type { DraftReader, ReadOptions, Source } from '../format';
import { badRow, CellList, numbersOf } from './cell-list';
import { headOf, type Line, linesOf, MAX_TITLE_LINES, unexpected } from './lines';

export class PyamazeReader implements DraftReader {
  readonly id = 'pyamaze';
  readonly summary = 'The CSV that pyamaze saves: cell,E,W,N,S.';
  readonly maxBytes = 16 * 2 ** 20;

  recognises(source: Source): boolean {
    return headOf(source).some((line) => sidesOf(line) || (/^"?\(\d+, ?\d+\)/.test(line.text) && numbersOf(line)));
  }

  read({ utf8 }: Source, options: ReadOptions): Draft {
    const cells = new CellList();
    let sides = 'EWNS';
    let titleLinesLeft = MAX_TITLE_LINES;
    for (const line of linesOf(utf8)) {
      const numbers = numbersOf(line);
      if (!numbers) {
        if (titleLinesLeft-- <= 0) throw badRow(options.name, line, this.id);
        sides = sidesOf(line) ?? sides;
        continue;
      }
      titleLinesLeft = 0;
      const [row, column, ...open] = numbers;
      if (row === 0 || column === 0) throw unexpected(options.name, line, 0, this.id);
      const code = open.reduce((bits, isOpen, at) => (isOpen ? bits : bits | (1 << 'NESW'.indexOf(sides[at]))), 0);
      cells.add(column - 1, row - 1, code, line);
    }
    return { ...cells.toWalls('top', options, this.id), usualEnds: 'reversedCorners' };
  }
}

/** The order of the four columns, if the line is the header. */
function sidesOf({ text }: Line): string | undefined {
  const sides = /^CELL([NESW]{4})$/.exec(text.toUpperCase().replace(/[\s,;|"']/g, ''))?.[1];
  return new Set(sides).size === 4 ? sides : undefined;
}
