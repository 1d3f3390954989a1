import { Check, ChevronLeft, ChevronRight, Compass, Flame } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '#renderer/widgets/button.tsx';
import { CopyResultButton } from '#renderer/widgets/copy-button.tsx';
import { shareOfExpedition, shareOfPuzzle } from '#renderer/widgets/describe';
import { Dialog } from '#renderer/widgets/dialog.tsx';
import { MedalIcons } from '#renderer/widgets/medals.tsx';
import { Stars } from '#renderer/widgets/stars.tsx';
import { addDays, isDay, weekdayOf } from '#shared/game/daily';
import { MEDALS } from '#shared/game/medals';
import { formatDay, formatTime } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';
import { ButtonGrid } from './button-grid';
import { type Achievements, useAchievements, useToday } from './progress';

const WEEK = 7;
const A_MONDAY = '2024-01-01';

/** The calendar of the dailies. Any day up to today can be played, and counts for the streak. */
export function DailiesDialog(): VNode {
  const done = useAchievements();
  const today = useToday();
  const onStage = useApp().director.setup.value?.puzzle?.id ?? '';
  // After an earlier day's puzzle, its result is what there is to see and copy.
  const [chosen, setChosen] = useState(isDay(onStage) && onStage < today ? onStage : undefined);
  // Whoever looks at today follows it past midnight.
  const choose = (day: string): void => setChosen(day === today ? undefined : day);
  const day = chosen ?? today;
  return (
    <Dialog title={t('dailies.title')} size="wide">
      <div class="dailies" aria-busy={!done}>
        {done && <Month day={day} today={today} done={done} choose={choose} />}
        {done && <Day day={day} done={done} streak={done.streakAt(today)} />}
      </div>
    </Dialog>
  );
}

function Month({
  day,
  today,
  done,
  choose,
}: {
  day: string;
  today: string;
  done: Achievements;
  choose: (day: string) => void;
}): VNode {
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
            class={done.starsOf(each) > 0 || done.mazeOf(each) || done.expeditionOf(each) ? 'solved' : ''}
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
              {done.mazeOf(each) && <Check size={13} role="img" aria-label={t('dailies.maze')} />}
              {done.expeditionOf(each) && <Compass size={12} role="img" aria-label={t('expedition.title')} />}
            </b>
            {done.starsOf(each) > 0 && <Stars stars={done.starsOf(each)} size={11} />}
          </button>
        ))}
      </ButtonGrid>
    </section>
  );
}

function Day({ day, done, streak }: { day: string; done: Achievements; streak: number }): VNode {
  const { director } = useApp();
  const [puzzle, maze, expedition] = [done.resultOf(day), done.mazeOf(day), done.expeditionOf(day)];
  const medals = MEDALS.map((medal) => (maze?.medals.includes(medal) ? '●' : '○')).join('');
  const lines = [
    puzzle && shareOfPuzzle(puzzle),
    maze &&
      `${t('host.title')} ${t('daily.name', { date: day })} ${medals} ${formatTime(maze.time)} · ${t(`result.control.${maze.control}`)}`,
    expedition && shareOfExpedition(expedition),
    t('dailies.streak', { days: streak }),
  ];
  return (
    <section class="day">
      <p class="tally streak" data-testid="streak">
        <Flame size={24} aria-hidden />
        {t('dailies.streak', { days: streak })}
      </p>
      <h3 data-testid="day">{formatDay(day, { weekday: 'long', day: 'numeric', month: 'long' })}</h3>
      <div class="mode">
        <header>
          <strong>{t('dailies.puzzle')}</strong>
          <span class="tally">
            <Stars stars={puzzle?.stars ?? 0} size={18} />
          </span>
        </header>
        <Button
          label={t('dailies.playPuzzle')}
          kind={puzzle ? 'outlined' : 'primary'}
          onClick={() => director.startPuzzle(day)}
        />
      </div>
      <div class="mode">
        <header>
          <strong>{t('dailies.maze')}</strong>
          <span class="tally">
            {maze && formatTime(maze.time)}
            {maze && <MedalIcons medals={maze.medals} rules={maze.rules} />}
          </span>
        </header>
        <Button label={t('dailies.playMaze')} kind="outlined" onClick={() => director.startDaily(day)} />
      </div>
      <div class="mode">
        <header>
          <strong>{t('expedition.title')}</strong>
          <span class="tally">{done.describeExpedition(day)}</span>
        </header>
        <Button label={t('expedition.setOut')} kind="outlined" onClick={() => director.startExpedition(day)} />
      </div>
      {(puzzle || maze || expedition) && <CopyResultButton text={lines.filter(Boolean).join('\n')} />}
    </section>
  );
}
