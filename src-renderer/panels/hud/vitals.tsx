import { Footprints, HandHelping, Heart, Timer } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useReducer } from 'preact/hooks';
import { COST, FULL_HEALTH } from '../../../src-shared/game/rules';
import { formatCount, formatTime } from '../../../src-shared/text/format';
import { t } from '../../../src-shared/text/translate';
import type { Readout } from '../../shell/activity';
import { useApp } from '../app-context';

const CLOCK_REFRESH_MS = 100;

/** Health, time and steps. */
export function Vitals(): VNode {
  const { stage, director, assistance } = useApp();
  const readout = stage.activity?.readout;
  const health = readout?.health.value ?? FULL_HEALTH;
  if (!readout && stage.isAside) return <div />;
  return (
    <div class="pill vitals">
      {director.setup.value?.rules !== 'classic' && (
        <div class={`vital health ${health <= COST.monster ? 'low' : ''}`} title={t('hud.health')}>
          <Heart size={18} role="img" aria-label={t('hud.health')} />
          <div class="health-bar" style={{ '--health': health / FULL_HEALTH }} />
          <strong data-testid="health">{health}</strong>
        </div>
      )}
      <div class="vital" title={t('hud.time')}>
        <Timer size={18} role="img" aria-label={t('hud.time')} />
        <Time readout={readout} />
      </div>
      <div class="vital" title={t('hud.steps')}>
        <Footprints size={18} role="img" aria-label={t('hud.steps')} />
        <span class="steps" data-testid="steps">
          <Digits value={readout?.steps.value ?? 0} />
        </span>
      </div>
      {assistance.counts.value && readout && !stage.isAside && (
        <div class="vital assisted" title={t('result.control.assisted')} data-testid="assisted">
          <HandHelping size={18} role="img" aria-label={t('result.control.assisted')} />
        </div>
      )}
    </div>
  );
}

function Time({ readout }: { readout: Readout | undefined }): VNode {
  const [, refresh] = useReducer<number, void>((count) => count + 1, 0);
  const running = readout?.status.value === 'playing' && !readout.paused.value;
  useEffect(() => {
    const timer = running ? setInterval(refresh, CLOCK_REFRESH_MS) : undefined;
    return () => clearInterval(timer);
  }, [running]);
  return <span data-testid="time">{formatTime(readout?.time ?? 0)}</span>;
}

/** A whole number that looks like any other, while its text stays bare digits for the scripts that read it. */
export function Digits({ value }: { value: number }): VNode {
  const parts = formatCount(value).split(/(\D)/);
  return <>{parts.map((part, at) => (at % 2 ? <span key={at} class="digit-gap" data-mark={part} /> : part))}</>;
}
