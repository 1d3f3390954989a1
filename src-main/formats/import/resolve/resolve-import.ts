import { countFloor } from '#main/engine/carving/floor';
import { shortestRoute } from '#main/engine/search/wave';
import { type Imported, type ParsedMaze, type ReadOptions, shownSize, type Uncertainty } from '#main/formats/reader';
import type { Route } from '#shared/grid/route';
import type { Maze } from '#shared/maze/maze';
import type { TextValues } from '#shared/text/translate';
import { UserError } from '#shared/text/user-error';
import { buildMaze } from './build-maze';
import { type Assumption, type FoundEnds, findEnds, freeGapsOf, gapsOf, looksCutOff, placeholderEnds } from './ends';
import { borderShareOf, CLOSED, componentsOf, hasMargin, tileGrid, WALLED } from './tiles';

const GUESSES: readonly (Assumption | undefined)[] = ['corner', 'sign', 'room'];

/** The file is ambiguous. The message says what was found, and names the options that would settle it. */
export class AmbiguityError extends UserError {
  constructor(
    uncertainty: Uncertainty,
    values: TextValues,
    /** A maze to show while asking the user. Its ends or walls may be wrong. */
    readonly standIn: Imported,
  ) {
    super(`import.ask.${uncertainty}`, values);
  }
}

/**
 * Returns the first candidate that leaves nothing uncertain; readers list the most reliable first. If there is none,
 * throws the first candidate's question. Readers only report what they see, and all guessing happens here.
 */
export function resolveImport(candidates: Iterable<ParsedMaze>, format: string, options: ReadOptions): Imported {
  let question: AmbiguityError | undefined;
  for (const candidate of candidates) {
    const parsed = withPolarity(candidate, options);
    const placeholders = placeholderEnds(parsed, options.name);
    const ends = findEnds(parsed);
    const imported = buildMaze(parsed, { ...placeholders, ...ends }, format, options);
    const uncertainty = uncertaintyOf(parsed, ends, imported, options);
    if (!uncertainty) return imported;
    question ??= new AmbiguityError(uncertainty, whatWasSeen(parsed, options), imported);
    // Stop if these walls are certain, or if the user named cells, whose coordinates differ in the next candidate.
    if (!parsed.agreesWith || options.start || options.exit || Object.values(options.replacedEnds ?? {}).some(Boolean))
      break;
  }
  throw question;
}

function uncertaintyOf(
  parsed: ParsedMaze,
  ends: Partial<FoundEnds>,
  { maze, picture }: Imported,
  options: ReadOptions,
): Uncertainty | undefined {
  if (parsed.failure) return parsed.failure;
  const open = (['start', 'exit'] as const).filter((role) => !options[role] && !options.replacedEnds?.[role]);
  if (open.length > 0 && looksCutOff(parsed)) return 'cutOff';
  if (open.some((role) => !ends[role])) return picture ? 'pictureEnds' : 'ends';
  const usesCorners = open.some((role) => ends[role]?.assumed === 'corner');
  if (!picture) {
    // Guessed ends are accepted only if they differ and a route joins them.
    const isGuess = (role: keyof FoundEnds): boolean =>
      GUESSES.includes(ends[role]?.assumed) || (ends[role]?.assumed === 'gap' && gapsOf(parsed).length > 2);
    return open.some(isGuess) && !shortestWalk(maze, options)?.steps ? 'ends' : undefined;
  }
  if (!parsed.agreesWith && !usesCorners) return undefined;
  const route = shortestWalk(maze, options);
  // Any closed drawing has corners, so accept them as ends only if there are inner walls and a route.
  if (usesCorners) return route && !isOneRoom(parsed) ? undefined : 'noMaze';
  return route && parsed.agreesWith?.(route, maze, picture) ? undefined : 'unsureWalls';
}

export function shortestWalk({ grid, start, exits }: Maze, options?: ReadOptions): Route | undefined {
  const [from, to] = [options?.replacedEnds?.start, options?.replacedEnds?.exit].map((end) =>
    typeof end === 'object' ? grid.cellOf(end) : undefined,
  );
  return shortestRoute(grid, from ?? start, to === undefined ? exits : [to]);
}

function isOneRoom({ grid }: ParsedMaze): boolean {
  for (let y = 1; y < grid.height - 1; y++) {
    for (let x = 1; x < grid.width - 1; x++) if (grid.isSolid(grid.cellAt(x, y))) return false;
  }
  return true;
}

function whatWasSeen(parsed: ParsedMaze, { name }: ReadOptions): TextValues {
  const { starts, exits, otherMarks = [], picture } = parsed;
  const size = picture && shownSize(picture);
  return { name, gaps: gapsOf(parsed).length, marks: starts.length + exits.length + otherMarks.length, ...size };
}

/** A grid of tiles in which wall and floor might be the other way round. */
export interface InvertibleMaze extends ParsedMaze {
  /** The grid with wall and floor swapped. Undefined if the file's stated ends would then lie on walls. */
  invertedMaze?(): ParsedMaze | undefined;
}

/** In a maze, the floor takes this share of the tiles and is mostly connected, unlike scattered obstacles. */
const MIN_FLOOR = 0.25;
const MAX_FLOOR = 0.9;
const MIN_JOINED = 0.8;
/** The connected share of the floor that is needed if the maze has no border. */
const NEARLY_ALL = 0.95;
/** In a smaller grid, a few obstacles can form a border by chance. */
const MIN_SIDE = 7;
/** In a grid this small, the walls connect nearly any two marks, so swapping proves nothing. */
const FEW_TILES = 16;

/** How much a grid looks like a maze, from least to most. */
const Likeness = { Nothing: 0, JoinsEnds: 1, FormsMaze: 2, HasBorder: 3 } as const;

/** Swaps wall and floor if the user asks for it, or if the swapped grid is clearly more like a maze. */
function withPolarity(parsed: InvertibleMaze, { invert, name }: ReadOptions): ParsedMaze {
  if (parsed.inverted || invert === false) return parsed;
  if (invert && parsed.unit !== 'tiles') throw new UserError('import.cannotInvert', { name });
  if (invert) {
    // Marks stay floor.
    const [{ grid }, marks] = [parsed, new Set([...parsed.starts, ...parsed.exits])];
    const isWall = (x: number, y: number): boolean => grid.isFloor(grid.cellAt(x, y)) && !marks.has(grid.cellAt(x, y));
    return { ...parsed, grid: tileGrid(grid.width, grid.height, isWall), otherMarks: [], inverted: true };
  }
  const isTiny = parsed.grid.area <= FEW_TILES && parsed.starts.length > 0;
  const other = parsed.invertedMaze && !isTiny && !isPlainlyWalled(parsed) && parsed.invertedMaze();
  if (!other) return parsed;
  const [written, rival] = [likenessOf(parsed), likenessOf(other)];
  const wins =
    written === Likeness.Nothing ? rival >= Likeness.FormsMaze : rival === Likeness.HasBorder && rival > written;
  if (wins) return other;
  // Ask if the swapped grid looks better, or if both look like mazes. Otherwise keep the usual meaning.
  const isOpen = rival > written || (rival === written && rival >= Likeness.FormsMaze);
  return isOpen ? { ...parsed, failure: 'wallOrFloor' } : parsed;
}

/** A border around corridors is wall, even if there is no route. Checking this first saves a search of a large maze. */
function isPlainlyWalled({ grid, starts }: ParsedMaze): boolean {
  const [border, floor] = [borderShareOf(grid), countFloor(grid)];
  if (hasMargin(grid) || (border >= CLOSED && floor >= MIN_FLOOR * grid.area)) return true;
  if (starts.length > 0 || !(border >= WALLED)) return false;
  return componentsOf(grid).sizes.some((size) => size > 1 && 2 * size >= floor);
}

function likenessOf(parsed: ParsedMaze): number {
  const { grid } = parsed;
  const floor = countFloor(grid);
  const { start, exit } = floor > 1 ? findEnds(parsed) : {};
  if (!start || !exit) return Likeness.Nothing;
  const { labels, sizes } = componentsOf(grid);
  const component = labels[start.cells[0]];
  if (!exit.cells.some((cell) => labels[cell] === component)) return Likeness.Nothing;
  const isBalanced = floor >= MIN_FLOOR * grid.area && floor <= MAX_FLOOR * grid.area;
  if (!isBalanced || sizes[component - 1] < MIN_JOINED * floor) return Likeness.JoinsEnds;
  // Inverting a borderless maze gives a maze with a border too, but that border has many gaps that are not ends.
  const isClosed = freeGapsOf(parsed).length === 0 && Math.min(grid.width, grid.height) >= MIN_SIDE;
  const isThrough = start.assumed === 'gap' && exit.assumed === 'gap';
  if (borderShareOf(grid) >= WALLED && (isClosed || isThrough)) return Likeness.HasBorder;
  return sizes[component - 1] + 1 >= NEARLY_ALL * floor ? Likeness.FormsMaze : Likeness.JoinsEnds;
}
