import { Footprints, Gem, HandHelping, Heart, KeyRound, type LucideIcon, Timer } from 'lucide-preact';
import type { RenderableProps, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Readout } from '#renderer/shell/activity';
import { useCount } from '#renderer/widgets/hooks';
import { COST } from '#shared/game/rules';
import { MODES, PLAIN_TERMS } from '#shared/modes/registry';
import { GEM } from '#shared/pieces/gem';
import { KEY } from '#shared/pieces/key';
import { FULL_HEALTH, type Pieces } from '#shared/pieces/pieces';
import type { Position } from '#shared/pieces/position';
import { formatCount, formatTime } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';

const CLOCK_REFRESH_MS = 100;

/** Health, time and steps. `children` go after the steps, and `help` is what the sign of an assisted run says. */
export function Vitals({
  help = t('result.control.assisted'),
  children,
}: RenderableProps<{ help?: string }> = {}): VNode {
  const { stage, director, assistance } = useApp();
  const readout = stage.activity?.readout;
  const { rules, terms = PLAIN_TERMS, maze, place } = director.setup.value ?? {};
  const position = readout?.position.value;
  const health = position?.health ?? FULL_HEALTH;

  if (!readout && stage.coversGame) return <div />;
  return (
    <div class="pill vitals">
      {rules !== 'classic' && <Health health={health} />}
      {maze && <Pickups pieces={maze.pieces} position={position} />}
      {MODES[terms.mode].isTimed && place !== 'garden' && (
        <div class="vital clock" title={t('hud.time')}>
          <Timer size={18} role="img" aria-label={t('hud.time')} />
          <Time readout={readout} />
        </div>
      )}
      <div class="vital" title={t('hud.steps')}>
        <Footprints size={18} role="img" aria-label={t('hud.steps')} />
        <span class="steps" data-testid="steps">
          <Digits value={position?.moves ?? 0} />
        </span>
        {children}
      </div>
      {assistance.counts.value && readout && !stage.coversGame && (
        <div class="vital assisted" title={help} data-testid="assisted">
          <HandHelping size={18} role="img" aria-label={help} />
        </div>
      )}
    </div>
  );
}

export function Health({ health }: { health: number }): VNode {
  return (
    <div class={`vital health ${health <= COST.monster ? 'low' : ''}`} title={t('hud.health')}>
      <Heart size={18} role="img" aria-label={t('hud.health')} />
      <div class="health-bar" style={{ '--health': health / FULL_HEALTH }} />
      <strong data-testid="health">{health}</strong>
    </div>
  );
}

/** The keys and the gems that the player holds, if the maze has any. */
export function Pickups({ pieces, position }: { pieces: Pieces; position: Position | undefined }): VNode {
  const [keys, gems] = [KEY, GEM].map((kind) => pieces.of(kind));
  return (
    <>
      {keys.length > 0 && <Tally kind="key" icon={KeyRound} some={position?.keys ?? 0} all={keys.length} />}
      {gems.length > 0 && (
        <Tally
          kind="gem"
          icon={Gem}
          some={gems.filter((cell) => position?.spent.includes(cell)).length}
          all={gems.length}
        />
      )}
    </>
  );
}

export function Tally({
  kind,
  icon: Icon,
  some,
  all,
}: {
  kind: 'key' | 'gem';
  icon: LucideIcon;
  some: number;
  all?: number;
}): VNode {
  return (
    <div class={`vital held ${kind}`} title={t(`hud.${kind}s`)}>
      <Icon size={18} role="img" aria-label={t(`hud.${kind}s`)} />
      <strong data-testid={`${kind}s`}>{all === undefined ? some : `${some}/${all}`}</strong>
    </div>
  );
}

function Time({ readout }: { readout: Readout | undefined }): VNode {
  const [, refresh] = useCount();
  const running = readout?.status.value === 'playing' && !readout.paused.value;
  useEffect(() => {
    const timer = running ? setInterval(refresh, CLOCK_REFRESH_MS) : undefined;
    return () => clearInterval(timer);
  }, [running]);
  return <span data-testid="time">{formatTime(readout?.time ?? 0)}</span>;
}

/** Shows a number with grouped digits, while its text content stays bare digits for the scripts that read it. */
export function Digits({ value }: { value: number }): VNode {
  const parts = formatCount(value).split(/(\D)/);
  return <>{parts.map((part, at) => (at % 2 ? <span key={at} class="digit-gap" data-mark={part} /> : part))}</>;
}
