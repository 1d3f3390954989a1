import { Flame, Gem, KeyRound, Moon } from 'lucide-preact';
import type { VNode } from 'preact';
import { Health, Tally } from '#renderer/panels/hud/vitals.tsx';
import { CommandButton } from '#renderer/widgets/button.tsx';
import { Dropdown } from '#renderer/widgets/dropdown.tsx';
import type { Descent } from '#shared/expedition/descent';
import type { Expedition } from '#shared/expedition/expedition';
import type { Relic } from '#shared/expedition/relics/relic';
import { summaryOf, titleOf } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { Emblem } from './emblem';

/** A floor in play, or a replay. */
type WithDescent<D extends Descent = Descent> = { activity: { readonly descent: D } };

export function ExpeditionToolbar({ activity, canWait }: WithDescent<Expedition> & { canWait: boolean }): VNode {
  const { relics } = activity.descent;
  if (!canWait && relics.length === 0) return <div />;
  return (
    <div class="pill">
      {canWait && <CommandButton id="wait" />}
      {relics.length > 0 && <Relics relics={relics} />}
    </div>
  );
}

export function DescentVitals({ activity }: WithDescent): VNode {
  const { run, health, purse } = activity.descent;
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

/** The relics that are owned, as one button that opens a list of what each does. */
function Relics({ relics }: { relics: readonly Relic[] }): VNode {
  const face = relics.map((relic) => <Emblem key={relic.id} ware={relic} />);
  return (
    <Dropdown label={t('hud.relics')} face={face} opens="up">
      {relics.map((relic) => (
        <button key={relic.id} type="button" class="menu-item" role="menuitem">
          <Emblem ware={relic} />
          <strong>{titleOf(relic)}</strong>
          <span class="muted">{summaryOf(relic)}</span>
        </button>
      ))}
    </Dropdown>
  );
}
