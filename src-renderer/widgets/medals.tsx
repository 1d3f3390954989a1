import { BrickWall, HeartPulse, type LucideIcon, Pickaxe, Zap } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Medal, Targets } from '#shared/game/medals';
import { HEALTH_FOR_MEDAL, medalsIn, medalsOfWay, stepsForDirect, WAYS } from '#shared/game/medals';
import { type RuleSet, stepsNearPar } from '#shared/game/rules';
import { formatCount } from '#shared/text/format';
import { t } from '#shared/text/translate';

const ICONS: Readonly<Record<Medal, LucideIcon>> = {
  direct: Zap,
  healthy: HeartPulse,
  noWalls: BrickWall,
  nearPar: Pickaxe,
};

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
  readonly targets: Targets;
}

/** Each medal with what it takes, earned or not, under the way of playing that it rewards. */
export function MedalShelf({ rules, medals, targets }: ShelfProps): VNode {
  return (
    <div class="medals">
      <Ways rules={rules}>
        {(medal, Icon) => {
          const earned = medals.includes(medal);
          return (
            <span key={medal} class={earned ? 'medal earned' : 'medal'} title={ruleOf(medal)} data-medal={medal}>
              <span role="img" aria-label={`${t(`medals.${medal}`)}: ${t(earned ? 'medals.earned' : 'medals.missed')}`}>
                <Icon size={18} aria-hidden />
              </span>
              {goalOf(medal, targets)}
            </span>
          );
        }}
      </Ways>
    </div>
  );
}

/** The same for a game under way: those that can still be earned, and those that are lost. */
export function MedalGoals({ rules, medals, targets }: ShelfProps): VNode {
  return (
    <span class="medal-goals" data-testid="medal-goals">
      <span class="goals-title">{t('medals.title')}</span>
      <Ways rules={rules}>
        {(medal, Icon) => {
          const isOpen = medals.includes(medal) || (medal === 'nearPar' && targets.par === undefined);
          const Goal = isOpen ? 'span' : 's';
          return (
            <Goal key={medal} class="goal" title={ruleOf(medal)}>
              <Icon size={15} role="img" aria-label={t(`medals.${medal}`)} />
              <span>{goalOf(medal, targets)}</span>
            </Goal>
          );
        }}
      </Ways>
    </span>
  );
}

/** Classic has only one way, which needs no name. */
function Ways({ rules, children }: { rules: RuleSet; children: (medal: Medal, icon: LucideIcon) => VNode }): VNode {
  return (
    <>
      {WAYS.filter((way) => medalsOfWay(way, rules).length > 0).map((way) => (
        <span key={way} class="way">
          {rules === 'adventure' && <b>{t(`medals.ways.${way}`)}</b>}
          {medalsOfWay(way, rules).map((medal) => children(medal, ICONS[medal]))}
        </span>
      ))}
    </>
  );
}

function goalOf(medal: Medal, { shortestWalk, par }: Targets): string {
  if (medal === 'healthy' || medal === 'noWalls') return t(`medals.goals.${medal}`, { health: HEALTH_FOR_MEDAL });
  const steps = medal === 'direct' ? shortestWalk && stepsForDirect(shortestWalk) : par && stepsNearPar(par);
  return t('medals.goals.steps', { steps: steps === undefined ? '…' : formatCount(steps) });
}

function ruleOf(medal: Medal): string {
  return `${t(`medals.${medal}`)}. ${t(`medals.rules.${medal}`, { health: HEALTH_FOR_MEDAL })}`;
}
