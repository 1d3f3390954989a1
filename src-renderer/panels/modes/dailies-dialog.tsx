import { ChevronLeft, ChevronRight, Flame } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '#renderer/widgets/button.tsx';
import { CopyResultButton } from '#renderer/widgets/copy-button.tsx';
import { Dialog } from '#renderer/widgets/dialog.tsx';
import { addDays, weekdayOf } from '#shared/game/daily';
import type { PlayerProgress } from '#shared/ipc/records';
import { formatDay } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { type App, useApp } from '../app-context';
import type { Daily } from '../page-mode';
import { ButtonGrid } from './button-grid';
import { streakAt, useProgress, useToday } from './progress';

const WEEK = 7;
const A_MONDAY = '2024-01-01';

/** Each mode's game of that day. */
export function dailiesOf(app: App, progress: PlayerProgress, day: string): (Daily & { play(): unknown })[] {
  return app.modes.all.flatMap(({ daily, request }) =>
    daily && request ? { ...daily(progress, day), play: () => app.director.start(request(app, day)) } : [],
  );
}

/** The calendar of the dailies. Any day up to today can be played, and counts for the streak. */
export function DailiesDialog(): VNode {
  const { director, modes } = useApp();
  const progress = useProgress();
  const today = useToday();
  const setup = director.setup.value;
  const onStage = setup && modes.of(setup).dayOf?.(setup.terms);
  // It opens on the day that was just played, so that its result can be seen and copied.
  const [chosen, setChosen] = useState(onStage && onStage < today ? onStage : undefined);
  // While today is chosen, the choice moves on to the new day at midnight.
  const choose = (day: string): void => setChosen(day === today ? undefined : day);
  const day = chosen ?? today;
  return (
    <Dialog title={t('dailies.title')} size="wide">
      <div class="dailies" aria-busy={!progress}>
        {progress && <Month day={day} today={today} progress={progress} choose={choose} />}
        {progress && <Day day={day} progress={progress} streak={streakAt(progress, today)} />}
      </div>
    </Dialog>
  );
}

type MonthProps = { day: string; today: string; progress: PlayerProgress; choose: (day: string) => void };

function Month({ day, today, progress, choose }: MonthProps): VNode {
  const app = useApp();
  const resultsOf = (each: string): NonNullable<Daily['result']>[] =>
    dailiesOf(app, progress, each).flatMap(({ result }) => result ?? []);
  const first = `${day.slice(0, 8)}01`;
  const days = Array.from({ length: 31 }, (_, at) => addDays(first, at)).filter((each) =>
    each.startsWith(day.slice(0, 8)),
  );
  const nextMonth = addDays(first, days.length);
  return (
    <section class="stack">
      <div class="row spread">
        <Button
          icon={ChevronLeft}
          label={t('dailies.earlier')}
          showLabel="never"
          onClick={() => choose(addDays(first, -1))}
        />
        <h3>{formatDay(first, { month: 'long', year: 'numeric' })}</h3>
        <Button
          icon={ChevronRight}
          label={t('dailies.later')}
          showLabel="never"
          disabled={nextMonth > today}
          onClick={() => choose(nextMonth)}
        />
      </div>
      <ButtonGrid kind="calendar" columns={WEEK}>
        {Array.from({ length: WEEK }, (_, at) => (
          <small key={at}>{formatDay(addDays(A_MONDAY, at), { weekday: 'short' })}</small>
        ))}
        {days.map((each, at) => (
          <button
            key={each}
            type="button"
            style={at === 0 ? { gridColumn: weekdayOf(first) + 1 } : undefined}
            class={resultsOf(each).length > 0 ? 'solved' : ''}
            title={formatDay(each, { dateStyle: 'long' })}
            aria-pressed={each === day}
            aria-current={each === today ? 'date' : undefined}
            tabIndex={each === day ? 0 : -1}
            disabled={each > today}
            onFocus={() => choose(each)}
            onClick={() => choose(each)}
          >
            <b>
              {at + 1}
              {resultsOf(each).map(({ beside }) => beside)}
            </b>
            {resultsOf(each).map(({ below }) => below)}
          </button>
        ))}
      </ButtonGrid>
    </section>
  );
}

function Day({ day, progress, streak }: { day: string; progress: PlayerProgress; streak: number }): VNode {
  const dailies = dailiesOf(useApp(), progress, day);
  const shared = dailies.flatMap(({ result }) => result?.shareText ?? []);
  return (
    <section class="day">
      <p class="tally streak" data-testid="streak">
        <Flame size={24} aria-hidden />
        {t('dailies.streak', { days: streak })}
      </p>
      <h3 data-testid="day">{formatDay(day, { weekday: 'long', day: 'numeric', month: 'long' })}</h3>
      {dailies.map(({ title, details, playLabel, result, play }, at) => (
        <div key={title} class="mode">
          <header>
            <strong>{title}</strong>
            <span class="tally">{details}</span>
          </header>
          <Button label={playLabel} kind={at === 0 && !result ? 'primary' : 'outlined'} onClick={play} />
        </div>
      ))}
      {shared.length > 0 && <CopyResultButton text={[...shared, t('dailies.streak', { days: streak })].join('\n')} />}
    </section>
  );
}
