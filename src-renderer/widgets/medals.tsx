import { BrickWall, HeartPulse, type LucideIcon, Zap } from 'lucide-preact';
import type { VNode } from 'preact';
import { HEALTH_FOR_MEDAL, MEDALS, type Medal, stepsForMedal } from '../../src-shared/game/medals';
import type { RuleSet } from '../../src-shared/game/rules';
import type { Ranking } from '../../src-shared/ipc/records';
import { t } from '../../src-shared/text/translate';

const ICONS: Readonly<Record<Medal, LucideIcon>> = { direct: Zap, healthy: HeartPulse, noWalls: BrickWall };

/** In Classic, health and walls would be medals for nothing. */
function medalsIn(rules: RuleSet): readonly Medal[] {
  return rules === 'classic' ? ['direct'] : MEDALS;
}

export function MedalIcons({ medals, rules }: { medals: readonly Medal[]; rules: RuleSet }): VNode {
  const earned = medalsIn(rules).filter((medal) => medals.includes(medal));
  return (
    <span class="medal-icons">
      {earned.map((medal) => {
        const Icon = ICONS[medal];
        return (
          <span key={medal} role="img" aria-label={t(`medals.${medal}`)} title={t(`medals.${medal}`)}>
            <Icon size={16} aria-hidden />
          </span>
        );
      })}
    </span>
  );
}

/** Each medal with what it takes, earned or not. */
export function MedalShelf({ ranking: { row, table, shortestWalk } }: { ranking: Ranking }): VNode {
  const values = { count: stepsForMedal(shortestWalk ?? row.steps), health: HEALTH_FOR_MEDAL };
  return (
    <ul class="medals" aria-label={t('medals.title')}>
      {medalsIn(table.rules).map((medal) => {
        const Icon = ICONS[medal];
        const earned = row.medals.includes(medal);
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
