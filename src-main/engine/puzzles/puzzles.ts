import { weekdayOf } from '#shared/game/daily';
import { CAMPAIGN_LENGTH, type Grade, isGrade, numbersOf, type PuzzleId, sourceOf } from '#shared/game/puzzles';
import type { Maze } from '#shared/maze/maze';
import { UserError } from '#shared/text/user-error';
import { Appraisal } from './appraisal';
import CAMPAIGN from './campaign.json';
import { endlessBoard } from './climbing/endless';
import { type AnalysedPuzzle, findPuzzles, type PuzzleSpec } from './find-puzzle';
import { mazeOf, type PuzzleHex, type PuzzleText } from './stored-form';

/** Monday to Sunday. Never change these or the grades: dates and codes would give different puzzles. */
const WEEK: readonly PuzzleSpec[] = [
  { side: 6, health: 30, monsters: 1, traps: 2, keys: 1, par: [10, 18] },
  { side: 7, health: 30, monsters: 2, traps: 2, potions: 1, keys: 1, par: [14, 22] },
  { side: 7, health: 35, monsters: 2, traps: 2, potions: 1, keys: 2, par: [18, 28] },
  { side: 8, health: 35, monsters: 1, traps: 2, potions: 1, keys: 2, patrols: 1, par: [22, 32] },
  { side: 9, health: 35, monsters: 2, traps: 2, potions: 2, keys: 2, patrols: 1, par: [26, 36] },
  { side: 9, health: 35, monsters: 2, traps: 2, potions: 2, keys: 3, patrols: 1, par: [30, 42] },
  { side: 10, health: 35, monsters: 2, traps: 2, potions: 2, keys: 3, patrols: 2, par: [32, 50] },
];
const BY_GRADE: Readonly<Record<Grade, PuzzleSpec>> = { easy: WEEK[0], medium: WEEK[3], hard: WEEK[5] };

/** The same id gives the same puzzle on every machine and in every release. */
export function puzzleCalled(id: PuzzleId): AnalysedPuzzle {
  const source = sourceOf(id);
  if (!source) throw new UserError('noSuchPuzzle', { id: id.slice(0, 40), last: CAMPAIGN_LENGTH });
  if (source.kind === 'daily') return findPuzzles(WEEK[weekdayOf(source.day)], id).next().value;
  if (source.kind === 'campaign') return analysed(campaignBoard(source.number));
  const kind = source.grade;
  if (isGrade(kind)) return findPuzzles(BY_GRADE[kind], id).next().value;
  // A code must give a puzzle, so a seed that finds none gets the last of the chapter.
  return analysed(endlessBoard(kind, id) ?? campaignBoard(Math.max(...numbersOf(kind))));
}

export function campaignBoard(number: number): Maze {
  return mazeOf(CAMPAIGN[number - 1] as PuzzleText | PuzzleHex);
}

function analysed(maze: Maze): AnalysedPuzzle {
  return { maze, appraisal: new Appraisal(maze) };
}
