import { Check, Crown, Flag, Heart, Play, Users } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button, CommandButton } from '#renderer/widgets/button.tsx';
import { useInset } from '#renderer/widgets/hooks';
import { formatTime } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { clamp } from '#shared/util/numbers';
import { isPad } from '#shared/versus/controllers';
import type { Entrant } from '#shared/versus/match';
import { COUNTDOWN_SPOTS, countdownSpot } from '../countdown-spot';
import type { Round } from '../round';
import type { Versus } from '../versus';
import { colourOf, RacerIcon, Wins } from './racer-icon';

/** The way home, each racer's score and progress, and the pause. */
export function VersusBar({ activity: race }: { activity: Versus }): VNode {
  const round = race.round.value;
  return (
    <header ref={useInset('top')} class="bar top versus-bar">
      <div class="pill">
        <CommandButton id="modes" showLabel={round ? 'never' : 'always'} />
      </div>
      {round &&
        race.match.entrants.map((entrant) => (
          <RacerPill key={entrant.seat} race={race} round={round} entrant={entrant} />
        ))}
      {round && (
        <div class="pill">
          <CommandButton id="pause" showLabel="never" />
        </div>
      )}
    </header>
  );
}

function RacerPill({ race, round, entrant }: { race: Versus; round: Round; entrant: Entrant }): VNode {
  const { seat } = entrant;
  const racer = round.racerIn(seat);
  const progress = clamp(1 - (racer?.stepsToExit ?? 0) / round.course.length, 0, 1);
  return (
    <div
      class="pill versus-pill"
      style={{ ...colourOf(seat), '--progress': progress }}
      data-testid={`racer-${seat}`}
      data-steps={racer?.run.steps}
      data-changes={round.changes.value}
    >
      <RacerIcon seat={seat} />
      <strong>
        <bdi>{race.lineup.nameOf(entrant)}</bdi>
      </strong>
      <Wins entrant={entrant} />
      {round.rules === 'adventure' && (
        <span class="versus-health">
          <Heart size={13} aria-label={t('hud.health')} />
          {racer?.run.health}
        </span>
      )}
    </div>
  );
}

/** It stays for a moment after the start, to say "Go". */
export function Countdown({ race, round }: { race: Versus; round: Round }): VNode {
  const count = race.count.value;
  const ahead = round.time === 0 ? round.racers.filter(({ headStart }) => headStart > 0) : [];
  const { x, y } = useMemo(() => (race.hasPanes ? COUNTDOWN_SPOTS[0] : countdownSpot(round)), [race, round]);
  return (
    <div class={`versus-countdown ${count > 0 ? '' : 'go'}`} style={{ '--x': x, '--y': y }} data-testid="countdown">
      {count > 0 && <span class="card">{t('versus.round', { number: race.match.data.rounds + 1 })}</span>}
      <strong key={count}>{count > 0 ? count : t('versus.go')}</strong>
      {count > 0 &&
        ahead.map(({ seat, headStart }) => (
          <span key={seat} class="card">
            <RacerIcon seat={seat} />
            {t('versus.startsAhead', { name: race.lineup.nameIn(seat), count: headStart })}
          </span>
        ))}
    </div>
  );
}

export function PauseVeil({ race }: { race: Versus }): VNode {
  const { disconnected } = race.match;
  return (
    <div class="veil versus-veil" data-testid="paused">
      <strong>{t('hud.paused')}</strong>
      {disconnected && <RacerIcon seat={disconnected.seat} />}
      {disconnected && <p role="alert">{t('versus.padGone', { name: race.lineup.nameOf(disconnected) })}</p>}
      <div class="row">
        <Button
          icon={Play}
          label={t('hud.resume')}
          kind="primary"
          disabled={disconnected !== undefined}
          onClick={() => race.togglePause()}
        />
        <Button icon={Users} label={t('versus.toLobby')} kind="outlined" onClick={() => race.backToLobby()} />
      </div>
      {race.match.entrants.some(({ controller }) => isPad(controller)) && <small>{t('versus.padInPause')}</small>}
      {race.match.data.rounds > 0 && <small>{t('versus.scoreKept')}</small>}
    </div>
  );
}

/** Beside the replay: who won, the score, and who is ready for more. */
export function RoundResult({ race, round }: { race: Versus; round: Round }): VNode {
  const { match, lineup } = race;
  const { winner } = match;
  const seats = winner ? [winner.seat] : round.winners.map(({ seat }) => seat);
  const played = race.played.value;
  const firstNumber = match.data.rounds - played.length + 1;
  const tally = race.tallies.value.find(({ player }) => player === winner?.player);
  return (
    <section
      ref={useInset('left')}
      class={`card side-card left versus-result ${winner ? 'final' : ''}`}
      style={colourOf(seats[0])}
      aria-label={t('result.title')}
    >
      <div class="versus-winners">
        {winner && <Crown size={44} aria-hidden />}
        {seats.map((seat) => (
          <RacerIcon key={seat} seat={seat} />
        ))}
      </div>
      <h2 data-testid="versus-headline">{race.headline}</h2>
      <p class="muted">{winner && tally ? `${t('versus.matchesWon')}: ${tally.matchesWon}` : formatTime(round.time)}</p>
      <ul>
        {match.entrants.map((entrant) => (
          <li key={entrant.seat} style={colourOf(entrant.seat)}>
            <RacerIcon seat={entrant.seat} />
            <bdi>{lineup.nameOf(entrant)}</bdi>
            {race.ready.value.includes(entrant.seat) && <Check size={18} aria-label={t('versus.ready')} />}
            <Wins entrant={entrant} />
          </li>
        ))}
      </ul>
      <div class="versus-replays">
        <span class="muted">{t('versus.replay')}</span>
        {played.map((one, at) => (
          <Button
            key={one}
            label={t('versus.replayRound', { number: firstNumber + at })}
            shortLabel={String(firstNumber + at)}
            kind="outlined"
            onClick={() => race.replay(one)}
          />
        ))}
      </div>
      <Button
        icon={Flag}
        label={t(winner ? 'versus.rematch' : 'versus.nextRound')}
        tooltip="Enter"
        kind="primary"
        onClick={() => race.nextRound()}
      />
      <small>{t('versus.allPress')}</small>
      <Button icon={Users} label={t('versus.toLobby')} onClick={() => race.backToLobby()} />
    </section>
  );
}
