import { Rabbit, Turtle } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '#renderer/widgets/button.tsx';
import { useShell } from '#renderer/widgets/shell-context';
import { t } from '#shared/text/translate';
import { Play } from '../play';

const PER_CLICK = 2;

/** Buttons that change the speed, as the wheel does, while the player moves automatically. */
export function SpeedControl(): VNode {
  const play = useShell().stage.activityOf(Play);
  const speed = play?.pilot.speed.value;
  if (!play || speed === undefined) return <div />;
  return (
    <div class="pill speed">
      <Button icon={Turtle} label={t('hud.slower')} showLabel="never" onClick={() => play.changeSpeed(1 / PER_CLICK)} />
      <span data-testid="speed">{t('hud.speed', { speed: Number(Math.round(speed).toPrecision(2)) })}</span>
      <Button icon={Rabbit} label={t('hud.faster')} showLabel="never" onClick={() => play.changeSpeed(PER_CLICK)} />
    </div>
  );
}
