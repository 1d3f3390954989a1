import { Star } from 'lucide-preact';
import type { VNode } from 'preact';
import { MOST_STARS } from '#shared/game/puzzles';
import { t } from '#shared/text/translate';

/** Earned stars are filled and the others hollow. */
export function Stars({ stars, size = 14 }: { stars: number; size?: number }): VNode {
  return (
    <span class="stars" role="img" aria-label={t('puzzle.stars', { stars })} data-stars={stars}>
      {Array.from({ length: MOST_STARS }, (_, at) => (
        <Star key={at} size={size} class={at < stars ? 'earned' : ''} aria-hidden />
      ))}
    </span>
  );
}
