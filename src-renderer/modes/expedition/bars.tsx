import { Flame, Gem, KeyRound, Moon } from 'lucide-preact';
import type { VNode } from 'preact';
import { Health, Tally } from '#renderer/panels/hud/vitals.tsx';
import { CommandButton } from '#renderer/widgets/button.tsx';
import { useShell } from '#renderer/widgets/shell-context';
import type { Journey } from '#shared/expedition/journey';
import { summaryOf, titleOf } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { Emblem } from './emblem';

/** A floor in play, or a replay. */
type OnJourney = { activity: { readonly journey: Journey } };

export function JourneyToolbar({ activity, canWait }: OnJourney & { canWait: boolean }): VNode {
  return (
    <div class="pill">
      <CommandButton id="modes" showLabel="roomy" />
      {canWait && <CommandButton id="wait" showLabel="roomy" />}
      <Relics activity={activity} />
    </div>
  );
}

export function JourneyVitals({ activity }: OnJourney): VNode {
  const { run, health, purse } = activity.journey;
  const { torch, glow, laws } = run;
  const Light = torch > 0 ? Flame : Moon;
  return (
    <div class="pill vitals">
      <Health health={health} />
      <div
        class={`vital torch ${glow === 0 ? 'out' : glow < 1 ? 'guttering' : ''}`}
        title={t('expedition.torchAbout', { moves: laws.movesPerToll })}
      >
        <Light size={18} role="img" aria-label={t('expedition.torch')} />
        <div class="health-bar" style={{ '--health': torch / laws.torch }} />
        <strong data-testid="torch">{torch}</strong>
      </div>
      <Tally kind="key" icon={KeyRound} some={run.position.keys} all={1} />
      <Tally kind="gem" icon={Gem} some={purse} />
      <span class="unseen" data-testid="steps">
        {run.steps}
      </span>
    </div>
  );
}

/** The relics that are owned. Each says what it does when pressed, since a finger has no tooltip. */
function Relics({ activity }: OnJourney): VNode {
  const { notices } = useShell();
  return (
    <>
      {activity.journey.relics.map((relic) => {
        const about = `${titleOf(relic)}: ${summaryOf(relic)}`;
        return (
          <button
            key={relic.id}
            type="button"
            class="button plain label-never"
            title={about}
            data-testid="relic"
            onClick={() => notices.inform(about)}
          >
            <Emblem relic={relic} />
          </button>
        );
      })}
    </>
  );
}
