import { CAMPAIGN_LENGTH, MOST_STARS, type PuzzleId } from '#shared/game/puzzles';
import type { PuzzleProgress } from '#shared/modes/puzzle/mode';
import { t } from '#shared/text/translate';

const CAMPAIGN = Array.from({ length: CAMPAIGN_LENGTH }, (_, at) => String(at + 1));

export function starsOf({ puzzles }: PuzzleProgress, id: PuzzleId): number {
  return puzzles.find(({ puzzle }) => puzzle === id)?.stars ?? 0;
}

/** The stars that the player has in the campaign, out of all that it has. */
export function campaignStarsInWords(progress: PuzzleProgress): string {
  const some = CAMPAIGN.reduce((sum, puzzle) => sum + starsOf(progress, puzzle), 0);
  return t('modes.outOf', { some, all: CAMPAIGN_LENGTH * MOST_STARS });
}

/** The puzzle after the furthest one that is solved or, after the last, the first with the fewest stars. */
export function nextInCampaign(progress: PuzzleProgress): PuzzleId {
  const furthest = CAMPAIGN.findLastIndex((puzzle) => starsOf(progress, puzzle) > 0);
  return CAMPAIGN[furthest + 1] ?? CAMPAIGN.toSorted((a, b) => starsOf(progress, a) - starsOf(progress, b))[0];
}
