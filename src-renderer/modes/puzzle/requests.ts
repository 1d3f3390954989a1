import { setupOf } from '#renderer/activities/play/setup';
import type { GameRequest } from '#renderer/navigation/mode';
import type { Services } from '#renderer/shell/services';
import { CAMPAIGN_LENGTH, type EndlessKind, type PuzzleId, sourceOf } from '#shared/game/puzzles';
import { freshSeed } from '#shared/maze/seed';
import { t } from '#shared/text/translate';
import { UserError } from '#shared/text/user-error';

/** The next endless puzzle of each kind, which main has been asked to find ahead of time. */
const prepared = new Map<EndlessKind, PuzzleId>();

/** Throws if the id names no puzzle. */
export function puzzleRequest({ client }: Services, id: PuzzleId): GameRequest {
  if (!sourceOf(id)) throw new UserError('noSuchPuzzle', { id, last: CAMPAIGN_LENGTH });
  return {
    label: t('work.puzzling'),
    isRepeatable: true,
    async fetch(job) {
      const { maze, par } = await client.call('puzzle.open', { job, puzzle: id });
      return { setup: setupOf(maze, 'adventure', { mode: 'puzzle', id, par }) };
    },
  };
}

/** Gives the same puzzle until that one has been played. */
export function endlessPuzzle({ client }: Services, grade: EndlessKind): PuzzleId {
  // In hexadecimal, so that a code has no O or I to take for a digit.
  const puzzle = prepared.get(grade) ?? `${grade}-${Number(freshSeed()).toString(16)}`;
  prepared.set(grade, puzzle);
  client.tell('puzzle.prepare', { puzzle });
  return puzzle;
}

/** Call it as a puzzle begins. After a daily, or the campaign's last, comes an endless one. */
export function puzzleAfter(services: Services, puzzle: PuzzleId): PuzzleId {
  const source = sourceOf(puzzle);
  if (source?.kind === 'campaign' && source.number < CAMPAIGN_LENGTH) return String(source.number + 1);
  if (source?.kind === 'campaign') return endlessPuzzle(services, 'together');
  const grade = source?.kind === 'endless' ? source.grade : 'medium';
  if (prepared.get(grade) === puzzle) prepared.delete(grade);
  return endlessPuzzle(services, grade);
}
