import type { VNode } from 'preact';
import { Versus } from '#renderer/activities/versus/versus';
import { activityView } from '../page-mode';
import { Lobby } from './lobby';
import { Countdown, PauseVeil, RoundResult, VersusBar } from './round-panels';
import './versus.css';

export const VERSUS_VIEW = activityView(Versus, { Panels: VersusPanels, Bars: VersusBar });

function VersusPanels({ activity: race }: { activity: Versus }): VNode {
  const round = race.round.value;
  if (!round) return <Lobby race={race} />;
  if (race.phase.value === 'result') return <RoundResult race={race} round={round} />;
  return race.paused.value ? <PauseVeil race={race} /> : <Countdown race={race} round={round} />;
}
