import { countFloor } from '#main/engine/carving/floor';
import { printable } from '#main/formats/printable';
import type { Draft } from '#main/formats/reader';
import type { SymbolNames } from '#shared/ipc/exchange';
import type { Remark } from '#shared/text/remark';
import { findEnds, stepsBetween } from '../draft/ends';
import { CLOSED } from '../draft/gaps';
import type { TwoWayDraft } from '../draft/polarity';
import { Marks } from '../drawn/marks';
import type { Line } from '../drawn/page';
import type { Reading } from '../drawn/reading';
import { COMMON, KNOWN_WALLS, Legend } from './legend';
import { listOf, namedRoles, unclear } from './named-symbols';
import { draftOfSideBits } from './side-codes';
import { placingsOf, type StatedEnds, withStatedEnds } from './stated-ends';
import type { Table } from './table';

/** What a file states in addition to its tiles. */
export interface Notes {
  readonly ends: StatedEnds;
  readonly symbols: SymbolNames;
  /** The table's lines of text, for error messages. */
  readonly lines?: readonly Line[];
}

/** Each unknown symbol costs one search of the maze. */
const MAX_UNKNOWN = 8;
/** A run of walls this short may connect the ends just because it stands between them. */
const MAX_WALL_BETWEEN = 4;
/** With a larger share of wall, the grid is a maze without a border rather than an open field. */
const MOST_OBSTACLES = 0.4;

/** Gives each symbol its meaning. Refuses the table if a wrong guess could change the route. */
export function draftOfTable(table: Table, notes: Notes, reading: Reading): TwoWayDraft {
  const { invert, symbols } = reading.options;
  const sides = symbols?.wall ? undefined : draftOfSideBits(table, reading);
  if (sides) return withStatedEnds(sides, notes.ends, reading);
  const legend = new Legend(table, namedRoles(table, notes.symbols, reading));
  if (legend.walls.length === 0 && (legend.unknown.length > 0 || legend.floors.length === 0)) {
    const doubtful = table.symbols.slice(0, 2).sort((a, b) => table.onBorder(b) - table.onBorder(a));
    throw unclear(table, { doubtful, walls: doubtful.slice(0, 1), floors: doubtful.slice(1) }, reading);
  }
  if (legend.isPacMan) reading.note('drawn.pacMan');
  const written = markedTiles(legend, invert === true, reading);
  const checked = (marked: Draft): Draft => {
    const draft = withStatedEnds(marked, notes.ends, reading);
    const doubtful = doubtsAbout(draft, legend, reading);
    if (doubtful.length === 0) return draft;
    const floors = [...legend.floors, ...legend.unknown];
    throw unclear(table, { doubtful, walls: legend.walls, floors }, reading, notes.lines);
  };
  if (invert !== undefined || !legend.mayBeInverted) return checked(written);
  // Stated ends must lie on floor, which may settle whether 0 or 1 is the wall.
  const fits = (draft: Draft): boolean => placingsOf(draft, notes.ends, reading).some(({ first }) => first === 0);
  const otherWay = (): Draft | undefined => {
    const swapped = markedTiles(legend, true, reading);
    return fits(swapped) ? reading.withRemarks(withStatedEnds(swapped, notes.ends, reading)) : undefined;
  };
  if (fits(written)) return { ...checked(written), otherWay };
  const other = otherWay();
  const isJoined = other && stepsBetween(other.grid, other.starts, other.exits) !== undefined;
  return checked(isJoined ? markedTiles(legend, true, reading) : written);
}

function markedTiles(legend: Legend, inverted: boolean, reading: Reading): Draft {
  const { table } = legend;
  const grid = table.gridWith(inverted ? legend.floors : legend.walls);
  const marks = new Marks();
  for (const sign of legend.signs) for (const cell of table.cellsOf([sign], grid)) marks.add(sign, cell);
  const usual = marks.ends(reading);
  const [starts, exits] = (['start', 'exit'] as const).map((role) => {
    const named = [...legend.symbolsFor(role), ...(role === 'exit' && legend.isPacMan ? ['.'] : [])];
    return named.length > 0 ? table.cellsOf(named, grid) : usual[`${role}s`];
  });
  const remarks: Remark[] = [];
  if (inverted && !reading.options.invert) remarks.push({ key: 'importing.zeroIsWall' });
  if (!inverted && legend.walls.length > 0 && legend.symbolsFor('wall').length === 0) {
    remarks.push({ key: 'drawn.wall', values: { wall: printable(legend.walls.join(' ')) } });
  }
  return { ...usual, grid, unit: 'tiles', starts, exits, usualEnds: 'corners', inverted, remarks };
}

/** The symbols whose guessed meaning affects the route. */
function doubtsAbout(draft: Draft, legend: Legend, reading: Reading): readonly string[] {
  const { table, walls, floors } = legend;
  const { start, exit } = countFloor(draft.grid) > 0 ? findEnds(draft) : {};
  const [starts, exits] = [start?.cells ?? [], exit?.cells ?? []];
  const stepsWith = (closed: readonly string[]): number | undefined =>
    stepsBetween(table.gridWith(closed), starts, exits);
  const ends = new Set([...starts, ...exits].map((cell) => table.at(...draft.grid.pointOf(cell))));
  const loose = legend.unknown.filter((symbol) => !ends.has(symbol) || !legend.signs.includes(symbol));
  if (loose.length > 0) reading.note('drawn.alsoFloor', { found: listOf(loose) });
  if (legend.symbolsFor('wall').length > 0) return [];
  if (start && exit && reading.options.invert === undefined && !legend.mayBeInverted) {
    // Doubt unusual walls if they block every route, or if in an open field they form a path between the ends.
    const isBlocked = !walls.some((wall) => KNOWN_WALLS.includes(wall)) && stepsWith(walls) === undefined;
    const isOpen =
      table.borderShare(walls) < 1 - CLOSED && table.share(walls) < MOST_OBSTACLES && table.count(' ') === 0;
    if (isBlocked || (isOpen && (stepsWith(floors) ?? 0) > MAX_WALL_BETWEEN)) return [...walls, ...floors];
  }
  if (loose.length === 0) return [];
  // A word that occurs once, such as NaN, is a bad value.
  const word = loose.find((symbol) => /\p{L}./u.test(symbol) && table.count(symbol) === 1);
  const isMuch = table.share(loose) >= Math.min(COMMON, table.share(walls)) || loose.length > MAX_UNKNOWN;
  if (word || isMuch || draft.inverted || start?.assumed === 'corner') return word ? [word] : loose;
  // Other unknown symbols count as floor if making them walls would keep the route's length, or leave no route.
  const steps = stepsWith(walls);
  const matters = (closed: readonly string[]): boolean => {
    const other = stepsWith([...walls, ...closed]);
    // A letter on the only route is an item to collect, but a lone digit or punctuation may be a typo in a wall.
    const mayBeSlip = closed.some((symbol) => table.count(symbol) === 1 && /\P{L}/u.test(symbol));
    return other === undefined ? mayBeSlip : other !== steps;
  };
  return [...loose.map((symbol) => [symbol]), loose].find(matters) ?? [];
}
