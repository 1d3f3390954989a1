import { countFloor } from '#main/engine/carving/floor';
import { printable } from '#main/formats/printable';
import type { ParsedMaze } from '#main/formats/reader';
import type { SymbolNames } from '#shared/ipc/exchange';
import type { Remark } from '#shared/text/remark';
import type { ReadContext } from '../drawn/drawn-reader';
import { CellMarks } from '../drawn/marks';
import type { TextLine } from '../drawn/text-file';
import { findEnds, stepsBetween } from '../resolve/ends';
import type { InvertibleMaze } from '../resolve/resolve-import';
import { CLOSED } from '../resolve/tiles';
import { parseSideBits } from './side-codes';
import { endLayoutsOf, type StatedEnds, withStatedEnds } from './stated-ends';
import { COMMON, KNOWN_WALLS, listOf, namedRoles, SymbolMeanings, unclearSymbols } from './symbol-meanings';
import type { TileTable } from './tile-table';

/** What a file states in addition to its tiles. */
export interface FileHints {
  readonly ends: StatedEnds;
  readonly symbols: SymbolNames;
  /** The table's lines of text, for error messages. */
  readonly lines?: readonly TextLine[];
}

/** Each unknown symbol costs one search of the maze. */
const MAX_UNKNOWN = 8;
/** A run of walls this short may connect the ends just because it stands between them. */
const MAX_WALL_BETWEEN = 4;
/** With a larger share of wall, the grid is a maze without a border rather than an open field. */
const MAX_OBSTACLES = 0.4;

/** Gives each symbol its meaning. Refuses the table if a wrong guess could change the route. */
export function parseTable(table: TileTable, hints: FileHints, context: ReadContext): InvertibleMaze {
  const { invert, symbols } = context.options;
  const sides = symbols?.wall ? undefined : parseSideBits(table, context);
  if (sides) return withStatedEnds(sides, hints.ends, context);
  const meanings = new SymbolMeanings(table, namedRoles(table, hints.symbols, context));
  if (meanings.walls.length === 0 && (meanings.unknown.length > 0 || meanings.floors.length === 0)) {
    const doubtful = table.symbols.slice(0, 2).sort((a, b) => table.onBorder(b) - table.onBorder(a));
    throw unclearSymbols(table, { doubtful, walls: doubtful.slice(0, 1), floors: doubtful.slice(1) }, context);
  }
  if (meanings.isPacMan) context.note('drawn.pacMan');
  const written = markedTiles(meanings, invert === true, context);
  const checked = (marked: ParsedMaze): ParsedMaze => {
    const parsed = withStatedEnds(marked, hints.ends, context);
    const doubtful = doubtsAbout(parsed, meanings, context);
    if (doubtful.length === 0) return parsed;
    const floors = [...meanings.floors, ...meanings.unknown];
    throw unclearSymbols(table, { doubtful, walls: meanings.walls, floors }, context, hints.lines);
  };
  if (invert !== undefined || !meanings.mayBeInverted) return checked(written);
  // Stated ends must lie on floor, which may settle whether 0 or 1 is the wall.
  const fits = (parsed: ParsedMaze): boolean =>
    endLayoutsOf(parsed, hints.ends, context).some(({ first }) => first === 0);
  const invertedMaze = (): ParsedMaze | undefined => {
    const swapped = markedTiles(meanings, true, context);
    return fits(swapped) ? context.withRemarks(withStatedEnds(swapped, hints.ends, context)) : undefined;
  };
  if (fits(written)) return { ...checked(written), invertedMaze };
  const other = invertedMaze();
  const isJoined = other && stepsBetween(other.grid, other.starts, other.exits) !== undefined;
  return checked(isJoined ? markedTiles(meanings, true, context) : written);
}

function markedTiles(meanings: SymbolMeanings, inverted: boolean, context: ReadContext): ParsedMaze {
  const { table } = meanings;
  const grid = table.gridWith(inverted ? meanings.floors : meanings.walls);
  const marks = new CellMarks();
  for (const sign of meanings.signs) for (const cell of table.cellsOf([sign], grid)) marks.add(sign, cell);
  const usual = marks.ends(context);
  const [starts, exits] = (['start', 'exit'] as const).map((role) => {
    const named = [...meanings.symbolsFor(role), ...(role === 'exit' && meanings.isPacMan ? ['.'] : [])];
    return named.length > 0 ? table.cellsOf(named, grid) : usual[`${role}s`];
  });
  const remarks: Remark[] = [];
  if (inverted && !context.options.invert) remarks.push({ key: 'importing.zeroIsWall' });
  if (!inverted && meanings.walls.length > 0 && meanings.symbolsFor('wall').length === 0) {
    remarks.push({ key: 'drawn.wall', values: { wall: printable(meanings.walls.join(' ')) } });
  }
  return { ...usual, grid, unit: 'tiles', starts, exits, usualEnds: 'corners', inverted, remarks };
}

/** The symbols whose guessed meaning affects the route. */
function doubtsAbout(parsed: ParsedMaze, meanings: SymbolMeanings, context: ReadContext): readonly string[] {
  const { table, walls, floors } = meanings;
  const { start, exit } = countFloor(parsed.grid) > 0 ? findEnds(parsed) : {};
  const [starts, exits] = [start?.cells ?? [], exit?.cells ?? []];
  const stepsWith = (closed: readonly string[]): number | undefined =>
    stepsBetween(table.gridWith(closed), starts, exits);
  const ends = new Set([...starts, ...exits].map((cell) => table.at(...parsed.grid.pointOf(cell))));
  const loose = meanings.unknown.filter((symbol) => !ends.has(symbol) || !meanings.signs.includes(symbol));
  if (loose.length > 0) context.note('drawn.alsoFloor', { found: listOf(loose) });
  if (meanings.symbolsFor('wall').length > 0) return [];
  if (start && exit && context.options.invert === undefined && !meanings.mayBeInverted) {
    // Doubt unusual walls if they block every route, or if in an open field they form a path between the ends.
    const isBlocked = !walls.some((wall) => KNOWN_WALLS.includes(wall)) && stepsWith(walls) === undefined;
    const isOpen =
      table.borderShare(walls) < 1 - CLOSED && table.share(walls) < MAX_OBSTACLES && table.count(' ') === 0;
    if (isBlocked || (isOpen && (stepsWith(floors) ?? 0) > MAX_WALL_BETWEEN)) return [...walls, ...floors];
  }
  if (loose.length === 0) return [];
  // A word that occurs once, such as NaN, is a bad value.
  const word = loose.find((symbol) => /\p{L}./u.test(symbol) && table.count(symbol) === 1);
  const isMuch = table.share(loose) >= Math.min(COMMON, table.share(walls)) || loose.length > MAX_UNKNOWN;
  if (word || isMuch || parsed.inverted || start?.assumed === 'corner') return word ? [word] : loose;
  // Other unknown symbols count as floor if making them walls would keep the route's length, or leave no route.
  const steps = stepsWith(walls);
  const matters = (closed: readonly string[]): boolean => {
    const other = stepsWith([...walls, ...closed]);
    // A letter on the only route is an item to collect, but a lone digit or punctuation may be a typo in a wall.
    const mayBeTypo = closed.some((symbol) => table.count(symbol) === 1 && /\P{L}/u.test(symbol));
    return other === undefined ? mayBeTypo : other !== steps;
  };
  return [...loose.map((symbol) => [symbol]), loose].find(matters) ?? [];
}
