import type { ForeignReader, ParsedMaze, ReadOptions, Source } from '#main/formats/reader';
import { UserError } from '#shared/text/user-error';
import { type DataLine, headOf, linesOf, unexpectedText } from './lines';
import { fromCellList, type ListedCell } from './wall-codes';

const USUAL_COLUMNS = ['CELL', 'E', 'W', 'N', 'S'];
/** In the order of their wall bits. */
const SIDES = ['N', 'E', 'S', 'W'];
const CELL = /\(\s*(\d{1,9})["\s]*[,;\t]["\s]*(\d{1,9})\s*\)/;
const FIELD = /\([^()]{0,40}\)|[^\s,;|"']+/g;
const MAX_LINE_LENGTH = 1000;

export class PyamazeReader implements ForeignReader {
  readonly id = 'pyamaze';
  readonly summary = 'The CSV that pyamaze saves: cell,E,W,N,S.';
  readonly maxBytes = 16 * 2 ** 20;

  recognises(source: Source): boolean {
    return headOf(source).some((line) => isHeader(line) || isUsualRow(line));
  }

  /** Columns are found by the header, as a spreadsheet may have moved them or added others. */
  read(source: Source, options: ReadOptions): ParsedMaze {
    const { name } = options;
    const head = headOf(source);
    const header = head.find(isHeader);
    const first = header ? header.number + 1 : head.find(isUsualRow)?.number;
    if (first === undefined) throw new UserError('import.notThat', { name, format: this.id });
    const columns = header ? namesOf(header) : USUAL_COLUMNS;
    const missing = SIDES.find((side) => !columns.includes(side));
    if (missing) throw new UserError('import.noColumn', { name, line: first - 1, column: missing });

    const cells: ListedCell[] = [];
    for (const line of linesOf(source.utf8)) {
      if (line.number < first) continue;
      const fields = fieldsOf(line);
      // Count columns from the cell field, so that an index column without a heading does not shift them.
      const shift = fields.findIndex(([text]) => CELL.test(text)) - columns.indexOf('CELL');
      const [, row, column] = (CELL.exec(line.text) ?? []).map(Number);
      if (!row || !column) throw unexpectedText(name, line, 0, this.id);
      let code = 0;
      for (const [bit, side] of SIDES.entries()) {
        const field = fields[columns.indexOf(side) + shift];
        if (!field) throw new UserError('import.shortRow', { name, format: this.id, line: line.number });
        if (![0, 1].includes(Number(field[0]))) throw unexpectedText(name, line, field.index, this.id);
        if (Number(field[0]) === 0) code |= 1 << bit;
      }
      cells.push({ x: column - 1, y: row - 1, code, line: line.number });
    }
    return { ...fromCellList(cells, 'top', options), usualEnds: 'reversedCorners' };
  }
}

function fieldsOf({ text }: DataLine): RegExpExecArray[] {
  return text.length > MAX_LINE_LENGTH ? [] : [...text.matchAll(FIELD)];
}

function namesOf(line: DataLine): string[] {
  return fieldsOf(line).map(([text]) => text.toUpperCase());
}

function isHeader(line: DataLine): boolean {
  const names = namesOf(line);
  return names.includes('CELL') && SIDES.filter((side) => names.includes(side)).length >= 3;
}

function isUsualRow(line: DataLine): boolean {
  const [cell = '', ...flags] = namesOf(line);
  return CELL.test(cell) && flags.length === SIDES.length && flags.every((flag) => flag === '0' || flag === '1');
}
