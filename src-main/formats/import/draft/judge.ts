import { Wave } from '#main/engine/search/wave';
import type { Draft, Imported, ReadOptions, Uncertainty } from '#main/formats/reader';
import type { Route } from '#shared/grid/route';
import type { Maze } from '#shared/maze/maze';
import type { TextValues } from '#shared/text/translate';
import { UserError } from '#shared/text/user-error';
import { type Assumption, anyEnds, type FoundEnds, findEnds, gapsOf, looksCutOff } from './ends';
import { finishDraft } from './finish';
import { withPolarity } from './polarity';

const GUESSES: readonly (Assumption | undefined)[] = ['corner', 'sign', 'room'];

/** The file is ambiguous. The message says what was found, and names the options that would settle it. */
export class OpenQuestion extends UserError {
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
export function judge(readings: Iterable<Draft>, format: string, options: ReadOptions): Imported {
  let question: OpenQuestion | undefined;
  for (const reading of readings) {
    const draft = withPolarity(reading, options);
    const standIns = anyEnds(draft, options.name);
    const ends = findEnds(draft);
    const imported = finishDraft(draft, { ...standIns, ...ends }, format, options);
    const uncertainty = uncertaintyOf(draft, ends, imported, options);
    if (!uncertainty) return imported;
    question ??= new OpenQuestion(uncertainty, whatWasSeen(draft, options), imported);
    // Stop if these walls are certain, or if the user named cells, whose coordinates differ in the next candidate.
    if (!draft.agreesWith || options.start || options.exit || Object.values(options.replacedEnds ?? {}).some(Boolean))
      break;
  }
  throw question;
}

function uncertaintyOf(
  draft: Draft,
  ends: Partial<FoundEnds>,
  { maze, picture }: Imported,
  options: ReadOptions,
): Uncertainty | undefined {
  if (draft.failure) return draft.failure;
  const open = (['start', 'exit'] as const).filter((role) => !options[role] && !options.replacedEnds?.[role]);
  if (open.length > 0 && looksCutOff(draft)) return 'cutOff';
  if (open.some((role) => !ends[role])) return picture ? 'pictureEnds' : 'ends';
  const usesCorners = open.some((role) => ends[role]?.assumed === 'corner');
  if (!picture) {
    // Guessed ends are accepted only if they differ and a route joins them.
    const isGuess = (role: keyof FoundEnds): boolean =>
      GUESSES.includes(ends[role]?.assumed) || (ends[role]?.assumed === 'gap' && gapsOf(draft).length > 2);
    return open.some(isGuess) && !shortestWalk(maze, options)?.steps ? 'ends' : undefined;
  }
  if (!draft.agreesWith && !usesCorners) return undefined;
  const route = shortestWalk(maze, options);
  // Any closed drawing has corners, so accept them as ends only if there are inner walls and a route.
  if (usesCorners) return route && !isOneRoom(draft) ? undefined : 'noMaze';
  return route && draft.agreesWith?.(route, maze, picture) ? undefined : 'unsureWalls';
}

export function shortestWalk({ grid, start, exits }: Maze, options?: ReadOptions): Route | undefined {
  const [from, to] = [options?.replacedEnds?.start, options?.replacedEnds?.exit].map((end) =>
    typeof end === 'object' ? grid.cellOf(end) : undefined,
  );
  const wave = new Wave(grid);
  wave.spread(to === undefined ? exits : [to]);
  return wave.routeToSource(from ?? start);
}

function isOneRoom({ grid }: Draft): boolean {
  for (let y = 1; y < grid.height - 1; y++) {
    for (let x = 1; x < grid.width - 1; x++) if (grid.isSolid(grid.cellAt(x, y))) return false;
  }
  return true;
}

function whatWasSeen(draft: Draft, { name }: ReadOptions): TextValues {
  const { starts, exits, otherMarks = [], picture } = draft;
  const size = picture && {
    width: Math.round(picture.raster.width * picture.scale),
    height: Math.round(picture.raster.height * picture.scale),
  };
  return { name, gaps: gapsOf(draft).length, marks: starts.length + exits.length + otherMarks.length, ...size };
}
