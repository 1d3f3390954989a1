import type { Cell } from '../../../../src-shared/grid/grid';
import type { SymbolNames } from '../../../../src-shared/ipc/exchange';
import { printable } from '../../printable';
import type { Draft } from '../../reader';
import { anyEnds, findEnds } from '../draft/ends';
import { withPolarity } from '../draft/polarity';
import { tileGrid } from '../draft/tiles';
import { Marks } from '../drawn/marks';
import type { Reading } from '../drawn/reading';
import { COMMON, Legend } from './legend';
import { listOf, namedRoles, unclear } from './named-symbols';
import { draftOfSides, orderOf } from './side-codes';
import { placingsOf, type StatedEnds, stepsBetween, withStatedEnds } from './stated-ends';
import type { Table } from './table';

/** What a file says beside its table. */
export interface Notes {
  readonly ends: StatedEnds;
  readonly symbols: SymbolNames;
}

/** Fewer kinds of number than this are tiles, even where they would fit together as sides. */
const LEAST_SIDE_CODES = 5;
/** Blank cells agree with each other whatever the others mean. */
const MOST_BLANK = 0.7;
/** Each costs a search. */
const MAX_UNKNOWN = 8;

/** Gives a table's symbols their meaning, or refuses it where a guess could change the route. */
export function draftOfTable(table: Table, notes: Notes, reading: Reading): Draft {
  reading.checkTiles(table.width, table.height);
  const sides = reading.options.symbols?.wall ? undefined : asSides(table, reading);
  return sides ? withStatedEnds(sides, notes.ends, reading) : new Tiles(table, notes, reading).draft();
}

/** Numbers up to 15 on which all neighbours agree are a bit for each side. */
function asSides(table: Table, reading: Reading): Draft | undefined {
  const { width, height, symbols } = table;
  if (symbols.length < LEAST_SIDE_CODES || !symbols.every((symbol) => /^(\d|1[0-5])$/.test(symbol))) return undefined;
  if (table.share(['0']) > MOST_BLANK) return undefined;
  const codes = new Uint8Array(width * height).map((_, at) => Number(table.at(at % width, Math.floor(at / width))));
  const order = orderOf({ width, height, codes });
  if (order) reading.note('drawn.sideBits');
  return order && draftOfSides({ width, height, codes }, order, reading);
}

class Tiles {
  private readonly legend: Legend;
  private readonly isWallNamed: boolean;

  constructor(
    private readonly table: Table,
    private readonly notes: Notes,
    private readonly reading: Reading,
  ) {
    const named = namedRoles(table, notes.symbols, reading);
    this.legend = new Legend(table, named);
    this.isWallNamed = [...named.values()].includes('wall');
  }

  draft(): Draft {
    const { table, legend, reading } = this;
    const { walls, unknown } = legend;
    if (walls.length === 0 && (unknown.length > 0 || legend.floors.length === 0)) {
      const [wall, floor] = table.symbols.slice(0, 2).sort((a, b) => table.onBorder(b) - table.onBorder(a));
      throw unclear(table, table.symbols.slice(0, 2), { wall: [wall], floor: [floor] }, reading);
    }
    const ended = this.withEnds(this.marked());
    const missing = Number(ended.starts.length === 0) + Number(ended.exits.length === 0);
    const lone = table.symbols.filter((symbol) => this.isSign(symbol, ended));
    const signs = lone.length === missing ? lone : [];
    const draft = { ...ended, otherMarks: this.cellsOf(ended, (symbol) => signs.includes(symbol)) };
    const loose = unknown.filter((symbol) => !signs.includes(symbol));
    if (!this.isWallNamed) this.checkAsFloor(loose, draft);
    if (!this.isWallNamed && !draft.inverted && walls.length > 0 && legend.roleOf(walls[0]) !== 'wall') {
      reading.note('drawn.wall', { wall: printable(walls.join(' ')) });
    }
    if (loose.length > 0) reading.note('drawn.alsoFloor', { found: listOf(loose) });
    for (const { key, values } of draft.remarks ?? []) reading.note(key, values);
    return draft;
  }

  private marked(): Draft {
    const { table, legend, reading } = this;
    const grid = this.gridWith(legend.walls);
    const marks = new Marks();
    const usual = table.symbols.filter(
      (symbol) =>
        legend.isMark(symbol) && ![...legend.walls, ...legend.floors].includes(symbol) && !legend.roleOf(symbol),
    );
    const bare: Draft = { grid, unit: 'tiles', starts: [], exits: [], usualEnds: 'corners' };
    for (const symbol of usual) for (const cell of this.cellsOf(bare, (at) => at === symbol)) marks.add(symbol, cell);
    const byLetter = marks.usualEnds(reading);
    const [starts, exits] = (['start', 'exit'] as const).map((role) => {
      const symbols = table.symbols.filter((symbol) => legend.roleOf(symbol) === role);
      return symbols.length > 0 ? this.cellsOf(bare, (symbol) => symbols.includes(symbol)) : byLetter[`${role}s`];
    });
    return { ...bare, starts, exits, mayBeInverted: legend.mayBeInverted };
  }

  /** Wall and floor are settled first, since the ends must lie on the floor. Ends that only lie on 1s settle it too. */
  private withEnds(marked: Draft): Draft {
    const { reading } = this;
    const { options } = reading;
    const { starts, exits, axes } = this.notes.ends;
    const ends = { starts: options.symbols?.start ? [] : starts, exits: options.symbols?.exit ? [] : exits, axes };
    let draft = withPolarity(marked, options);
    const fits = (candidate: Draft): boolean => placingsOf(candidate, ends, reading).some(({ first }) => first === 0);
    if (marked.mayBeInverted && options.invert === undefined && !fits(draft)) {
      const other = draft.inverted ? marked : withPolarity(marked, { ...options, invert: true });
      const isJoined = placingsOf(other, ends, reading).some(
        (at) => at.first === 0 && stepsBetween(other.grid, at.starts, at.exits) !== undefined,
      );
      if (isJoined) draft = { ...other, remarks: other.inverted ? [{ key: 'importing.zeroIsWall' }] : [] };
    }
    draft = { ...draft, mayBeInverted: false };
    // Marks say the same as the numbers, and more surely.
    const isMarked = marked.starts.length === 1 && marked.exits.length > 0;
    const isByLetter = isMarked && !/\d/.test(this.symbolAt(marked, marked.starts[0]));
    return isByLetter ? draft : withStatedEnds(draft, ends, reading);
  }

  /** A symbol that occurs once, and is not yet an end. A lone word, such as NaN, is a bad value instead. */
  private isSign(symbol: string, draft: Draft): boolean {
    const { table, legend } = this;
    if (table.count(symbol) !== 1 || !/^(.|-?\d+)$/u.test(symbol)) return false;
    if (legend.unknown.includes(symbol)) return true;
    const isEnd = [...draft.starts, ...draft.exits].some((cell) => this.symbolAt(draft, cell) === symbol);
    return legend.isMark(symbol) && !isEnd && !legend.walls.includes(symbol) && !legend.floors.includes(symbol);
  }

  /** Unknown symbols pass as floor where, as walls, they would leave the route as it is or leave none at all. */
  private checkAsFloor(loose: readonly string[], draft: Draft): void {
    const { table, legend, reading } = this;
    if (loose.length === 0) return;
    const refuse = (doubtful: readonly string[]): never => {
      throw unclear(table, doubtful, { wall: legend.walls, floor: [...legend.floors, ...loose] }, reading);
    };
    const isSlip = (symbol: string): boolean =>
      ['', 'nan', 'null'].includes(symbol) || (table.count(symbol) === 1 && !/^\p{L}$/u.test(symbol));
    const suspect = loose.filter((symbol) => isSlip(symbol) || table.share([symbol]) >= COMMON);
    if (suspect.length > 0) refuse(suspect);
    if (loose.length > MAX_UNKNOWN || draft.inverted) refuse(loose);
    const { start, exit } = { ...anyEnds(draft, reading.options.name), ...findEnds(draft) };
    const steps = stepsBetween(draft.grid, start.cells, exit.cells);
    const ends = new Set([...start.cells, ...exit.cells]);
    for (const closed of [...loose.map((symbol) => [symbol]), loose]) {
      const grid = this.gridWith([...legend.walls, ...closed], (x, y) => ends.has(draft.grid.cellAt(x, y)));
      if ((stepsBetween(grid, start.cells, exit.cells) ?? steps) !== steps) refuse(closed);
    }
  }

  private gridWith(walls: readonly string[], isSpared?: (x: number, y: number) => boolean): Draft['grid'] {
    const { table } = this;
    return tileGrid(table.width, table.height, (x, y) => walls.includes(table.at(x, y)) && !isSpared?.(x, y));
  }

  private symbolAt({ grid }: Draft, cell: Cell): string {
    return this.table.at(grid.xOf(cell), grid.yOf(cell));
  }

  private cellsOf({ grid }: Draft, isWanted: (symbol: string) => boolean): Cell[] {
    const cells: Cell[] = [];
    for (let y = 0; y < grid.height; y++) {
      for (let x = 0; x < grid.width; x++) if (isWanted(this.table.at(x, y))) cells.push(grid.cellAt(x, y));
    }
    return cells;
  }
}
