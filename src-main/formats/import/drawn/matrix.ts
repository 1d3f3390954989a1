import { SOLID, type SquareGrid } from '../../../../src-shared/grid/square/square-grid';
import { commonest } from '../../../../src-shared/util/numbers';
import type { Draft } from '../../reader';
import { withBlankFloor } from './blank-floor';
import { type Block, findBlock, singleSpaced } from './block';
import type { Family } from './drawn-reader';
import { Marks } from './marks';
import type { Value } from './matrix-fields';
import { fieldsOf, indexOfField, isMatrixRow, meaningOf, unnest } from './matrix-fields';
import type { Line, Page } from './page';
import type { Reading } from './reading';
import { checkSizeLine, sizeFits, sizeIn } from './size-line';

const SAMPLE_ROWS = 20;
const SAMPLE_LENGTH = 400;
/** Wider than any row that a maze can have, even with numbers written in full. */
const MAX_ROW_LENGTH = 1_000_000;

/** A digit for each tile, as programs and spreadsheets write them. */
export class Matrix implements Family {
  find(page: Page): Block | undefined {
    const found = findBlock(withBlankFloor(page), isMatrixRow);
    if (!found) return undefined;
    const block = withSizeLine({ ...found, rows: found.rows.flatMap(unnest) });
    const sample = block.rows.slice(0, SAMPLE_ROWS).map(sampleOf);
    const fields = sample.flat();
    const plain = fields.filter((field) => field !== '4' && ['wall', 'floor'].includes(meaningOf(field))).length;
    const marked = fields.some((field) => /^[2S]$/i.test(field)) && fields.some((field) => /^[3EGF]$/i.test(field));
    const known = fields.filter((field) => meaningOf(field) !== 'strange').length;
    const starts = fields.filter((field) => field === '2').length;
    const mazelike =
      marked && starts <= 1
        ? known >= 0.9 * fields.length
        : plain >= 0.75 * fields.length && sample.length > 1 && fields.length > sample.length;
    // Named columns make it a table of something else.
    const header = block.sizeLine ? undefined : block.above.at(-1);
    const named = header && /[,;\t]/.test(header.text) && sampleOf(header).length === sample[0].length;
    return { ...block, dominant: block.dominant && mazelike && !named };
  }

  read(block: Block, reading: Reading): Draft {
    const lines = singleSpaced(block.rows).filter(({ text }) => !/^\s*[[\]{}][,\s]*$/.test(text));
    const widths = lines.slice(0, SAMPLE_ROWS).map((line) => this.fields(line, lines.length, reading).length);
    const width = commonest(widths.filter(Boolean)) ?? 0;
    const rows = lines.filter(({ text }) => /[^\s,;"]/.test(text));
    const gap = lines.find((line, index) => line !== rows[index]);
    // One empty line is a slip, unless both parts are closed like mazes of their own.
    if (gap && isClosed(rows[lines.indexOf(gap) - 1]) && isClosed(rows[lines.indexOf(gap)])) {
      throw reading.error('drawn.split', { line: gap.number });
    }
    const grid = reading.tiles(width, rows.length);
    const marks = new Marks();
    let wall = '1';
    const legend = new MatrixLegend(this.rowsInDoubt(rows, reading));
    for (const [y, line] of rows.entries()) {
      const fields = this.fields(line, rows.length, reading);
      const first = grid.cellAt(0, y);
      if (fields.length !== width)
        throw reading.error('drawn.rowLength', { line: line.number, length: fields.length, width });
      for (let x = 0; x < width; x++) {
        const field = fields[x];
        const value = field === '1' ? 'wall' : field === '0' ? 'floor' : legend.meaningOf(field);
        if (value === 'wall') {
          grid.cells[first + x] = SOLID;
          wall = field;
        } else if (value === 'mark') marks.add(field, first + x);
        else if (value === 'strange')
          throw reading.errorAt('drawn.value', line, indexOfField(line.text, fields, x), field.slice(0, 20));
      }
    }
    checkSizeLine(block.sizeLine, width, rows.length, reading);
    reading.note('drawn.wall', { wall });
    if (hasOpenBorder(grid)) reading.note('drawn.hollow');
    grid.openFloor();
    return { grid, unit: 'tiles', ...marks.ends(reading), usualEnds: 'corners', mayBeInverted: wall === '1' };
  }

  /** Most files have neither a star nor an X, and need no second pass. */
  private *rowsInDoubt(rows: readonly Line[], reading: Reading): Generator<string[]> {
    if (!rows.some(({ text }) => /[*x]/i.test(text))) return;
    for (const line of rows) yield this.fields(line, rows.length, reading);
  }

  private fields({ text }: Line, height: number, reading: Reading): string[] {
    if (text.length > MAX_ROW_LENGTH) reading.checkTiles(text.length >> 1, height);
    return fieldsOf(text);
  }
}

function sampleOf({ text }: Line): string[] {
  return fieldsOf(text.slice(0, SAMPLE_LENGTH));
}

function isClosed(line: Line | undefined): boolean {
  return line !== undefined && sampleOf(line).filter((field) => field !== '1').length <= 1;
}

/** A size line can pass for a row, but it is narrower than the rows below it, or else gives their size. */
function withSizeLine(block: Block): Block {
  const [first, ...others] = block.rows;
  const rest = others.slice(
    Math.max(
      0,
      others.findIndex(({ text }) => text !== ''),
    ),
  );
  const size = sizeIn(first);
  if (size && rest.length > 0) {
    const width = sampleOf(rest[0]).length;
    const marksEnds = size.every((side) => side <= 3) && !rest.some(({ text }) => /[23a-z]/i.test(text));
    if (sampleOf(first).length < width || (sizeFits(size, width, rest.length) && !marksEnds)) {
      return { ...block, rows: rest, above: [...block.above, first], sizeLine: first };
    }
  }
  return sizeIn(block.above.at(-1)) ? { ...block, sizeLine: block.above.at(-1) } : block;
}

function hasOpenBorder(grid: SquareGrid): boolean {
  const { width, height } = grid;
  let walls = 0;
  for (let x = 0; x < width; x++) for (const y of [0, height - 1]) walls += Number(grid.isSolid(grid.cellAt(x, y)));
  for (let y = 1; y < height - 1; y++) for (const x of [0, width - 1]) walls += Number(grid.isSolid(grid.cellAt(x, y)));
  return width >= 7 && height >= 7 && walls * 8 <= 2 * (width + height);
}

/** What each field of one matrix stands for, where that depends on what else it holds. */
class MatrixLegend {
  private readonly counts = new Map<string, number>();

  constructor(rows: Iterable<readonly string[]>) {
    for (const fields of rows) {
      for (const field of fields) {
        // Nearly every field is one of these two, and it is enough to know that there is a 1.
        if (field === '0' || (field === '1' && this.counts.has(field))) continue;
        if (meaningOf(field) !== 'strange') this.counts.set(field, (this.counts.get(field) ?? 0) + 1);
      }
    }
  }

  meaningOf(field: string): Value {
    // Stars draw a solution between walls, and the walls where nothing else does.
    if (field === '*' && !this.hasWallBut(field)) return 'wall';
    // One X among other walls marks the spot.
    if (/^x$/i.test(field) && this.counts.get(field) === 1 && this.hasWallBut(field)) return 'mark';
    return meaningOf(field);
  }

  private hasWallBut(field: string): boolean {
    for (const other of this.counts.keys()) {
      if (other.toUpperCase() !== field.toUpperCase() && meaningOf(other) === 'wall') return true;
    }
    return false;
  }
}
