import { ArrowDown, Check, Flame, Gem, Heart, Tent } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useApp } from '#renderer/panels/app-context';
import { Button } from '#renderer/widgets/button.tsx';
import { Picture } from '#renderer/widgets/picture.tsx';
import { ResultCard } from '#renderer/widgets/result-card.tsx';
import { Camp } from '#shared/expedition/descent';
import type { FloorRun } from '#shared/expedition/floor-run';
import { GEM } from '#shared/pieces/gem';
import { HUNTER } from '#shared/pieces/hunter';
import { MONSTER } from '#shared/pieces/monster';
import { PATROL } from '#shared/pieces/patrol';
import { piecesIn } from '#shared/pieces/pieces';
import { POTION } from '#shared/pieces/potion';
import { TRAP } from '#shared/pieces/trap';
import { summaryOf, titleOf } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { Emblem } from './emblem';
import type { FloorPlay } from './floor-play';

interface CampProps {
  readonly play: FloorPlay;
  /** Set where a ware can be bought many times: it then says how many the player has. */
  readonly showsCounts?: boolean;
  /** More about the next floor. */
  readonly children?: ComponentChildren;
}

/** Between two floors: gems buy wares and health. */
export function CampCard({ play, showsCounts, children }: CampProps): VNode {
  const shell = useApp();
  const { descentGame } = play;
  const { descent } = descentGame;
  const { depth, purse, offers, run } = descent;
  const descend = (): void => {
    if (descentGame.apply(Camp.Descend)) shell.director.play(play.below());
  };
  const headline = (
    <span class="outcome camp" data-testid="camp">
      <Tent size={22} aria-hidden />
      {t('expedition.cleared', { depth })}
    </span>
  );
  return (
    <ResultCard label={t('expedition.camp')} headline={headline} size="wide">
      <p class="muted">
        {t(`${descentGame.kind.id}.haul`, { some: run.gems, all: run.maze.pieces.of(GEM).length, purse })}
      </p>
      <div class="wares">
        {offers.map((ware) => (
          <ShopItem
            key={ware.id}
            price={!showsCounts && descent.countOf(ware) > 0 ? undefined : ware.price}
            isAllowed={descent.allows(descent.purchaseOf(ware))}
            onClick={() => play.buy(ware)}
          >
            <Emblem ware={ware} size={28} />
            <span>
              <strong>
                {titleOf(ware)}
                {showsCounts && descent.countOf(ware) > 0 && ` ×${descent.countOf(ware)}`}
              </strong>
              <small>{summaryOf(ware)}</small>
            </span>
          </ShopItem>
        ))}
        <ShopItem price={1} isAllowed={descent.allows(Camp.Heal)} onClick={() => play.buy()}>
          <Heart size={24} aria-hidden />
          <strong>{t('expedition.heal', { health: descent.healthPerGem })}</strong>
        </ShopItem>
      </div>
      <div class="stack pinned">
        {children}
        <NextFloor below={descent.below} />
        <Button
          icon={ArrowDown}
          label={t('expedition.descend', { depth: depth + 1 })}
          kind="primary"
          onClick={descend}
        />
      </div>
    </ResultCard>
  );
}

/** Helps to choose what to buy: how many of each thing the next floor has, but not where. */
function NextFloor({ below }: { below: FloorRun }): VNode {
  const { floor, laws, maze } = below;
  const counts = [HUNTER, MONSTER, PATROL, TRAP, POTION, GEM].map(
    (kind) => [kind.name, t(`pieces.${kind.name}.name`), piecesIn(maze, kind).length] as const,
  );
  return (
    <div class="outlook" data-testid="outlook">
      <small>{t('expedition.below', { place: t(`expedition.places.${floor.place}`) })}</small>
      <b role="img" aria-label={t('expedition.torchLeft', { moves: laws.torch })} title={t('expedition.torch')}>
        <Flame size={18} />
        {laws.torch}
      </b>
      {counts
        .filter(([, , count]) => count > 0)
        .map(([subject, name, count]) => (
          <b key={subject} role="img" aria-label={`${name}: ${count}`} title={name}>
            <Picture subject={subject} />
            {count}
          </b>
        ))}
    </div>
  );
}

interface ShopItemProps {
  /** Undefined once it is bought. */
  readonly price: number | undefined;
  readonly isAllowed: boolean;
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}

/** Uses `aria-disabled`, since a disabled button would lose the focus when the last gem is spent on it. */
function ShopItem({ price, isAllowed, onClick, children }: ShopItemProps): VNode {
  return (
    <button type="button" class={price ? 'ware' : 'ware bought'} aria-disabled={!isAllowed} onClick={onClick}>
      {children}
      <b role="img" aria-label={price ? t('expedition.price', { gems: price }) : t('expedition.bought')}>
        {price}
        {price ? <Gem size={15} /> : <Check size={20} />}
      </b>
    </button>
  );
}
