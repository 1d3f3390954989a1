import { CAMPAIGN_LENGTH, MOST_STARS, type PuzzleId } from '#shared/game/puzzles';
import type { PuzzleProgress } from '#shared/modes/puzzle/mode';
import type { Terms } from '#shared/modes/registry';
import { t } from '#shared/text/translate';

const CAMPAIGN = Array.from({ length: CAMPAIGN_LENGTH }, (_, at) => String(at + 1));

export function starsOf({ puzzles }: PuzzleProgress, id: PuzzleId): number {
  return puzzles.find(({ puzzle }) => puzzle === id)?.stars ?? 0;
}

/** The stars that the player has in these puzzles, or in the whole campaign, out of all that they have. */
export function starsInWords(progress: PuzzleProgress, puzzles: readonly (PuzzleId | number)[] = CAMPAIGN): string {
  const some = puzzles.map((puzzle) => starsOf(progress, String(puzzle))).reduce((sum, stars) => sum + stars);
  return t('modes.outOf', { some, all: puzzles.length * MOST_STARS });
}

/**
 * The first unsolved puzzle from the one in play or, in any other game, after the furthest that is solved. If there is
 * none, it is the first with the fewest stars.
 */
export function nextInCampaign(progress: PuzzleProgress, inPlay?: Terms): PuzzleId {
  const isSolved = (puzzle: PuzzleId): boolean => starsOf(progress, puzzle) > 0;
  const played = inPlay?.mode === 'puzzle' ? CAMPAIGN.indexOf(inPlay.id) : -1;
  const ahead = CAMPAIGN.slice(played < 0 ? CAMPAIGN.findLastIndex(isSolved) + 1 : played);
  return (
    ahead.find((puzzle) => !isSolved(puzzle)) ??
    CAMPAIGN.toSorted((a, b) => starsOf(progress, a) - starsOf(progress, b))[0]
  );
}
