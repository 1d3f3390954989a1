import { Wave } from '#main/engine/search/wave';
import type { Imported, ParsedMaze, ReadOptions, Uncertainty } from '#main/formats/reader';
import { shownSize } from '#main/formats/reader';
import type { Route } from '#shared/grid/route';
import type { Maze } from '#shared/maze/maze';
import type { TextValues } from '#shared/text/translate';
import { UserError } from '#shared/text/user-error';
import { buildMaze } from './build-maze';
import { type Assumption, type FoundEnds, findEnds, gapsOf, looksCutOff, placeholderEnds } from './ends';
import { withPolarity } from './polarity';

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
  const wave = new Wave(grid);
  wave.spread(to === undefined ? exits : [to]);
  return wave.routeToSource(from ?? start);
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
