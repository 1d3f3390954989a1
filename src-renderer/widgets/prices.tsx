import { ArrowRight, Heart } from 'lucide-preact';
import type { VNode } from 'preact';
import { COST } from '#shared/game/rules';
import { FULL_HEALTH } from '#shared/pieces/pieces';
import { t } from '#shared/text/translate';
import { Picture } from './picture';
import { useServices } from './shell-context';
import './prices.css';

export const OBSTACLES = ['strongWall', 'weakWall', 'monster', 'trap'] as const;
export type Obstacle = (typeof OBSTACLES)[number];

/** The goal of the game, in the colours of the maze on the board. */
export function GoalPicture(): VNode {
  return (
    <div class="goal-picture" data-place={useServices().board.palette.place?.name}>
      <Picture subject="player" />
      <i />
      <ArrowRight size={18} aria-hidden />
      <Picture subject="exit" />
    </div>
  );
}

export function ObstaclePicture({ obstacle }: { obstacle: Obstacle }): VNode {
  return (
    <span class="obstacle-picture" data-place={useServices().board.palette.place?.name}>
      {obstacle === 'strongWall' || obstacle === 'weakWall' ? (
        <i class={obstacle === 'weakWall' ? 'wall-sample weak' : 'wall-sample'} />
      ) : (
        <Picture subject={obstacle} />
      )}
    </span>
  );
}

export function nameOfObstacle(obstacle: Obstacle): string {
  return t(obstacle === 'monster' || obstacle === 'trap' ? `pieces.${obstacle}.name` : `tip.${obstacle}`);
}

/** What each obstacle takes from the player's health. */
export function PriceList(): VNode {
  return (
    <>
      <p class="prices-title">
        <Heart size={15} aria-hidden /> {t('firstCard.prices', { health: FULL_HEALTH })}
      </p>
      <ul class="prices">
        {OBSTACLES.map((obstacle) => (
          <li key={obstacle}>
            <ObstaclePicture obstacle={obstacle} />
            <strong class="damage">−{COST[obstacle]}</strong>
            <small>{obstacle === 'trap' ? t('firstCard.hiddenTrap') : nameOfObstacle(obstacle)}</small>
          </li>
        ))}
      </ul>
    </>
  );
}
