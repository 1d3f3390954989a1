import { BrickWall, HeartPulse, type LucideIcon, Zap } from 'lucide-preact';
import type { VNode } from 'preact';
import { HEALTH_FOR_MEDAL, type Medal, medalsIn, stepsForMedal } from '#shared/game/medals';
import type { RuleSet } from '#shared/game/rules';
import { t } from '#shared/text/translate';

const ICONS: Readonly<Record<Medal, LucideIcon>> = { direct: Zap, healthy: HeartPulse, noWalls: BrickWall };

export function MedalIcons({
  medals,
  rules,
  size = 16,
}: {
  medals: readonly Medal[];
  rules: RuleSet;
  size?: number;
}): VNode {
  const earned = medalsIn(rules).filter((medal) => medals.includes(medal));
  return (
    <span class="medal-icons">
      {earned.map((medal) => {
        const Icon = ICONS[medal];
        return (
          <span key={medal} role="img" aria-label={t(`medals.${medal}`)} title={t(`medals.${medal}`)}>
            <Icon size={size} aria-hidden />
          </span>
        );
      })}
    </span>
  );
}

interface ShelfProps {
  readonly rules: RuleSet;
  readonly medals: readonly Medal[];
  readonly shortestWalk: number;
}

/** Each medal with what it takes, earned or not. */
export function MedalShelf({ rules, medals, shortestWalk }: ShelfProps): VNode {
  const values = { count: stepsForMedal(shortestWalk), health: HEALTH_FOR_MEDAL };
  return (
    <ul class="medals" aria-label={t('medals.title')}>
      {medalsIn(rules).map((medal) => {
        const Icon = ICONS[medal];
        const earned = medals.includes(medal);
        return (
          <li key={medal} class={earned ? 'earned' : ''} title={t(`medals.${medal}`)}>
            <span role="img" aria-label={t(earned ? 'medals.earned' : 'medals.missed')}>
              <Icon size={18} aria-hidden />
            </span>
            {t(`medals.needs.${medal}`, values)}
          </li>
        );
      })}
    </ul>
  );
}

/** The medals in one line, for a game under way. Those that can no longer be earned are struck out. */
export function MedalGoals({ rules, medals, shortestWalk }: ShelfProps): VNode {
  const values = { count: stepsForMedal(shortestWalk), health: HEALTH_FOR_MEDAL };
  return (
    <span class="medal-goals" data-testid="medal-goals">
      {medalsIn(rules).map((medal) => {
        const Icon = ICONS[medal];
        const Goal = medals.includes(medal) ? 'span' : 's';
        return (
          <Goal key={medal} title={t(`medals.needs.${medal}`, values)}>
            <Icon size={15} role="img" aria-label={t(`medals.${medal}`)} />
            {t(`medals.goals.${medal}`, { steps: values.count, health: values.health })}
          </Goal>
        );
      })}
    </span>
  );
}
