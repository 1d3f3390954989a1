import { ArrowDown, Check, Gem, Heart, Tent } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { Camp, HEALTH_PER_GEM, purchaseOf } from '../../../../src-shared/expedition/journey';
import type { EventCode } from '../../../../src-shared/game/event-log';
import { summaryOf, titleOf } from '../../../../src-shared/text/format';
import { t } from '../../../../src-shared/text/translate';
import { Button } from '../../../widgets/button';
import { ResultCard } from '../../../widgets/result-card';
import { useShell } from '../../../widgets/shell-context';
import type { Expedition } from '../expedition';
import { FloorPlay } from '../floor-play';
import { Emblem } from './emblem';

/** Between two floors: gems buy one relic, and health. */
export function CampCard({ expedition }: { expedition: Expedition }): VNode {
  const shell = useShell();
  const { depth, purse, offers, relics } = expedition.journey;
  const descend = (): void => {
    if (expedition.doInCamp(Camp.Descend)) shell.director.play(new FloorPlay(shell, expedition));
  };
  const headline = (
    <span class="outcome camp" data-testid="camp">
      <Tent size={22} aria-hidden />
      {t('expedition.cleared', { depth })}
    </span>
  );
  return (
    <ResultCard label={t('expedition.camp')} headline={headline} size="medium">
      <p class="muted">{t('expedition.purse', { gems: purse })}</p>
      <div class="wares">
        {offers.map((relic) => (
          <Ware
            key={relic.id}
            expedition={expedition}
            code={purchaseOf(relic)}
            price={relics.includes(relic) ? undefined : relic.price}
          >
            <Emblem relic={relic} size={28} />
            <span>
              <strong>{titleOf(relic)}</strong>
              <small>{summaryOf(relic)}</small>
            </span>
          </Ware>
        ))}
        <Ware expedition={expedition} code={Camp.Heal} price={1}>
          <Heart size={24} aria-hidden />
          <strong>{t('expedition.heal', { health: HEALTH_PER_GEM })}</strong>
        </Ware>
      </div>
      <Button icon={ArrowDown} label={t('expedition.descend', { depth: depth + 1 })} kind="primary" onClick={descend} />
    </ResultCard>
  );
}

interface WareProps {
  readonly expedition: Expedition;
  readonly code: EventCode;
  /** Undefined once it is bought. */
  readonly price: number | undefined;
  readonly children: ComponentChildren;
}

/** Not disabled but marked so, since it would lose the focus when the last gem is spent on it. */
function Ware({ expedition, code, price, children }: WareProps): VNode {
  return (
    <button
      type="button"
      class={price ? 'ware' : 'ware bought'}
      aria-disabled={!expedition.journey.allows(code)}
      onClick={() => expedition.doInCamp(code)}
    >
      {children}
      <b role="img" aria-label={price ? t('expedition.price', { gems: price }) : t('expedition.bought')}>
        {price}
        {price ? <Gem size={15} /> : <Check size={20} />}
      </b>
    </button>
  );
}
