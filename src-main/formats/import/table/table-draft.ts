import type { SymbolNames } from '../../../../src-shared/ipc/exchange';
import type { Remark } from '../../../../src-shared/text/remark';
import { printable } from '../../printable';
import type { Draft } from '../../reader';
import { findEnds, stepsBetween } from '../draft/ends';
import type { TwoWayDraft } from '../draft/polarity';
import { Marks } from '../drawn/marks';
import type { Line } from '../drawn/page';
import type { Reading } from '../drawn/reading';
import { COMMON, Legend } from './legend';
import { listOf, namedRoles, unclear } from './named-symbols';
import { draftOfSideBits } from './side-codes';
import { placingsOf, type StatedEnds, withStatedEnds } from './stated-ends';
import type { Table } from './table';

/** What a file says beside its table. */
export interface Notes {
  readonly ends: StatedEnds;
  readonly symbols: SymbolNames;
  /** The lines of a text that hold the table, to point at. */
  readonly lines?: readonly Line[];
}

/** Each costs a search. */
const MAX_UNKNOWN = 8;

/** Gives a table's symbols their meaning, or refuses it where a guess could change the route. */
export function draftOfTable(table: Table, notes: Notes, reading: Reading): TwoWayDraft {
  const sides = reading.options.symbols?.wall ? undefined : draftOfSideBits(table, reading);
  return sides ? withStatedEnds(sides, notes.ends, reading) : new Tiles(table, notes, reading).draft();
}

class Tiles {
  private readonly legend: Legend;

  constructor(
    private readonly table: Table,
    private readonly notes: Notes,
    private readonly reading: Reading,
  ) {
    this.legend = new Legend(table, namedRoles(table, notes.symbols, reading));
  }

  draft(): TwoWayDraft {
    const { table, legend, reading, notes } = this;
    if (legend.walls.length === 0 && (legend.unknown.length > 0 || legend.floors.length === 0)) {
      const doubtful = table.symbols.slice(0, 2).sort((a, b) => table.onBorder(b) - table.onBorder(a));
      throw unclear(table, { doubtful, walls: doubtful.slice(0, 1), floors: doubtful.slice(1) }, reading);
    }
    if (legend.isPacMan) reading.note('drawn.pacMan');
    const { invert } = reading.options;
    const written = this.marked(invert === true);
    if (invert !== undefined || !legend.mayBeInverted) return this.checked(written);
    // Ends that the file gives as numbers must lie on the floor, which may rule out one reading.
    const fits = (draft: Draft): boolean => placingsOf(draft, notes.ends, reading).some(({ first }) => first === 0);
    const otherWay = (): Draft | undefined => {
      const swapped = this.marked(true);
      return fits(swapped) ? reading.withRemarks(withStatedEnds(swapped, notes.ends, reading)) : undefined;
    };
    if (fits(written)) return { ...this.checked(written), otherWay };
    const other = otherWay();
    const isJoined = other && stepsBetween(other.grid, other.starts, other.exits) !== undefined;
    return this.checked(isJoined ? this.marked(true) : written);
  }

  private marked(inverted: boolean): Draft {
    const { table, legend, reading } = this;
    const grid = table.gridWith(inverted ? legend.floors : legend.walls);
    const marks = new Marks();
    for (const sign of legend.signs) for (const cell of table.cellsOf([sign], grid)) marks.add(sign, cell);
    const { starts, exits, otherMarks } = marks.ends(reading);
    const namedStarts = table.cellsOf(legend.symbolsFor('start'), grid);
    const namedExits = table.cellsOf([...legend.symbolsFor('exit'), ...(legend.isPacMan ? ['.'] : [])], grid);
    const remarks: Remark[] = [];
    if (inverted && !reading.options.invert) remarks.push({ key: 'importing.zeroIsWall' });
    if (!inverted && legend.walls.length > 0 && legend.symbolsFor('wall').length === 0) {
      remarks.push({ key: 'drawn.wall', values: { wall: printable(legend.walls.join(' ')) } });
    }
    const ends = {
      starts: namedStarts.length > 0 ? namedStarts : starts,
      exits: namedExits.length > 0 ? namedExits : exits,
    };
    return { grid, unit: 'tiles', ...ends, otherMarks, usualEnds: 'corners', inverted, remarks };
  }

  /** Unknown symbols pass as floor where, as walls, they would leave the route as it is, or leave none at all. */
  private checked(marked: Draft): Draft {
    const { table, legend, reading } = this;
    const draft = withStatedEnds(marked, this.notes.ends, reading);
    if (legend.unknown.length === 0) return draft;
    const { start, exit } = findEnds(draft);
    const [starts, exits] = [start?.cells ?? [], exit?.cells ?? []];
    const ends = new Set([...starts, ...exits].map((cell) => table.at(...draft.grid.pointOf(cell))));
    const loose = legend.unknown.filter((symbol) => !ends.has(symbol) || !legend.signs.includes(symbol));
    if (loose.length === 0) return draft;
    reading.note('drawn.alsoFloor', { found: listOf(loose) });
    if (legend.symbolsFor('wall').length > 0) return draft;
    const doubt = (doubtful: readonly string[]): Error =>
      unclear(
        table,
        { doubtful, walls: legend.walls, floors: [...legend.floors, ...loose] },
        reading,
        this.notes.lines,
      );
    // A word such as NaN is a bad value.
    const word = loose.find((symbol) => /\p{L}./u.test(symbol) && table.count(symbol) === 1);
    const isMuch = table.share(loose) >= Math.min(COMMON, table.share(legend.walls)) || loose.length > MAX_UNKNOWN;
    if (word || isMuch || draft.inverted || start?.assumed === 'corner') throw doubt(word ? [word] : loose);
    const steps = stepsBetween(draft.grid, starts, exits);
    for (const closed of [...loose.map((symbol) => [symbol]), loose]) {
      const other = stepsBetween(table.gridWith([...legend.walls, ...closed]), starts, exits);
      // A letter on the only route is a thing to pick up, but a lone digit or sign may be a slip in a wall.
      const mayBeSlip = closed.some((symbol) => table.count(symbol) === 1 && /\P{L}/u.test(symbol));
      if (other === undefined ? mayBeSlip : other !== steps) throw doubt(closed);
    }
    return draft;
  }
}
