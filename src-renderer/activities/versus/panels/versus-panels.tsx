import type { VNode } from 'preact';
import type { Versus } from '../versus';
import { Lobby } from './lobby';
import { Countdown, PauseVeil, RoundResult } from './round-panels';
import './versus.css';

export function VersusPanels({ activity: race }: { activity: Versus }): VNode {
  const round = race.round.value;
  if (!round) return <Lobby race={race} />;
  if (race.phase.value === 'result') return <RoundResult race={race} round={round} />;
  return race.paused.value ? <PauseVeil race={race} /> : <Countdown race={race} round={round} />;
}
