import { ChevronLeft, ChevronRight, Flag, Gamepad2, Play, Trophy, UserPlus, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '#renderer/widgets/button.tsx';
import { CheckField, choicesOf, SwitchField } from '#renderer/widgets/fields.tsx';
import { submitting, useEscape } from '#renderer/widgets/hooks';
import { MAX_NAME_LENGTH } from '#shared/ipc/records';
import { t } from '#shared/text/translate';
import { type Controller, isPad, KEY_SETS, type KeySet } from '#shared/versus/controllers';
import { COURSE_SIZES } from '#shared/versus/course';
import { type Entrant, SEATS, type Seat } from '#shared/versus/match';
import type { Versus } from '../versus';
import { colourOf, RacerIcon } from './racer-icon';

/** Up, left, down and right. */
const KEY_CAPS: Readonly<Record<KeySet, string>> = { arrows: '↑←↓→', wasd: 'WASD', ijkl: 'IJKL', numpad: '8456' };

export function Lobby({ race }: { race: Versus }): VNode {
  const { match, lineup } = race;
  const { unfinished, prefersUnfinished } = lineup;
  const { choices } = match.data;
  const canStart = match.entrants.length >= 2;
  const freeKeys = match.entrants.length < SEATS.length ? KEY_SETS.filter((keys) => !match.entrantWith(keys)) : [];
  return (
    <section class="versus-lobby" aria-label={t('versus.title')}>
      <div class="versus-title">
        <h2>{t('versus.title')}</h2>
        <p>{t('versus.invite')}</p>
      </div>
      <ul class="versus-seats">
        {SEATS.map((seat) => {
          const entrant = match.entrants.find((one) => one.seat === seat);
          const freeSeats = SEATS.filter((other) => match.entrants.every((one) => one.seat !== other));
          return entrant ? (
            <TakenSeat key={seat} race={race} entrant={entrant} />
          ) : (
            <FreeSeat key={`free ${seat}`} seat={seat} keys={freeKeys[freeSeats.indexOf(seat)]} />
          );
        })}
      </ul>
      <div class="card versus-choices">
        <SwitchField
          label={t('rules.title')}
          choices={choicesOf(['classic', 'adventure'], 'rules')}
          value={choices.rules}
          onChange={(rules) => lineup.choose({ rules })}
        />
        <SwitchField
          label={t('versus.size')}
          choices={choicesOf(COURSE_SIZES, 'versus.sizes')}
          value={choices.size}
          onChange={(size) => lineup.choose({ size })}
        />
        <CheckField
          label={t('versus.headStart')}
          value={choices.headStart}
          onChange={(headStart) => lineup.choose({ headStart })}
        />
        {choices.rules === 'adventure' && <small>{t('versus.adventure')}</small>}
        {match.entrants.some(({ controller }) => isPad(controller)) && <small>{t('versus.padButtons')}</small>}
      </div>
      <div class="versus-start">
        {unfinished && (
          <Button
            icon={Play}
            label={t('versus.continue', { score: unfinished.score })}
            tooltip={unfinished.entrants.map((entrant) => lineup.nameOf(entrant)).join(' : ')}
            kind={prefersUnfinished ? 'primary' : 'outlined'}
            onClick={() => race.nextRound(unfinished)}
          />
        )}
        <Button
          icon={Flag}
          label={t(canStart ? (unfinished ? 'versus.newMatch' : 'versus.start') : 'versus.needsTwo')}
          tooltip={prefersUnfinished ? undefined : 'Enter'}
          kind={canStart && !prefersUnfinished ? 'primary' : 'outlined'}
          disabled={!canStart}
          onClick={() => race.nextRound()}
        />
      </div>
    </section>
  );
}

function ControllerPicture({ controller }: { controller: Controller }): VNode {
  if (isPad(controller)) return <Gamepad2 class="versus-keys" size={50} aria-label={t('versus.pad')} />;
  return (
    <span
      class="versus-keys"
      role="img"
      aria-label={t(`versus.keys.${controller}`)}
      title={t(`versus.keys.${controller}`)}
    >
      {[...KEY_CAPS[controller]].map((cap) => (
        <kbd key={cap}>{cap}</kbd>
      ))}
    </span>
  );
}

/** It suggests one set of keys, though any free set takes the first free seat. */
function FreeSeat({ seat, keys }: { seat: Seat; keys: KeySet }): VNode {
  return (
    <li class="versus-seat free">
      <RacerIcon seat={seat} />
      <ControllerPicture controller={keys} />
      <span class="muted">{t('versus.join')}</span>
    </li>
  );
}

function TakenSeat({ race: { lineup, tallies }, entrant }: { race: Versus; entrant: Entrant }): VNode {
  const { seat, controller, player } = entrant;
  const [isNaming, setNaming] = useState(false);
  const won = tallies.value.find((tally) => tally.player === player)?.matchesWon;
  const arrow = (way: 1 | -1): VNode => (
    <Button
      icon={way < 0 ? ChevronLeft : ChevronRight}
      label={t(way < 0 ? 'versus.previousPlayer' : 'versus.nextPlayer')}
      showLabel="never"
      onClick={() => lineup.changePlayer(seat, way)}
    />
  );
  return (
    <li class="card versus-seat" style={colourOf(seat)} data-testid={`seat-${seat}`}>
      <RacerIcon seat={seat} />
      {controller !== undefined && <ControllerPicture controller={controller} />}
      <div class="versus-player">
        {arrow(-1)}
        <strong>
          <bdi>{lineup.nameOf(entrant)}</bdi>
        </strong>
        {arrow(1)}
      </div>
      {isNaming ? (
        <NewName onName={(name) => lineup.name(seat, name)} onClose={() => setNaming(false)} />
      ) : (
        <Button icon={UserPlus} label={t('versus.newName')} onClick={() => setNaming(true)} />
      )}
      {Boolean(won) && (
        <span class="versus-trophies" title={t('versus.matchesWon')}>
          <Trophy size={15} aria-label={t('versus.matchesWon')} /> {won}
        </span>
      )}
      <div class="versus-leave">
        <Button icon={X} label={t('versus.leaveSeat')} showLabel="never" onClick={() => lineup.leave(seat)} />
      </div>
    </li>
  );
}

/** Enter, or leaving the box, takes the name. Esc drops it. */
function NewName({ onName, onClose }: { onName: (name: string) => unknown; onClose: () => void }): VNode {
  const box = useRef<HTMLInputElement>(null);
  const finish = (): void => {
    const name = box.current?.value.trim();
    if (name) onName(name);
    onClose();
  };
  useEscape(() => {
    if (box.current) box.current.value = '';
    onClose();
  });
  useLayoutEffect(() => box.current?.focus(), []);
  return (
    <form onSubmit={submitting(() => box.current?.blur())}>
      <input
        ref={box}
        type="text"
        aria-label={t('players.name')}
        placeholder={t('versus.newName')}
        maxLength={MAX_NAME_LENGTH}
        spellcheck={false}
        onBlur={finish}
      />
    </form>
  );
}
