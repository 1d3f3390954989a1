import { Clapperboard, Flame, Star } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '#renderer/widgets/button.tsx';
import { nameOfGame } from '#renderer/widgets/describe';
import { MedalIcons } from '#renderer/widgets/medals.tsx';
import { LEVELS } from '#shared/game/levels';
import { CAMPAIGN_LENGTH, MOST_STARS } from '#shared/game/puzzles';
import type { Win } from '#shared/ipc/progress';
import { sizeInWords } from '#shared/maze/size';
import { formatDate, formatTime } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';
import { type Achievements, useAchievements, useToday } from '../modes/progress';

/** The player's bests, level by level, and their latest wins. */
export function Overview(): VNode {
  const { preferences } = useApp();
  const done = useAchievements();
  if (!done) return <div class="paged" aria-busy />;
  const { levels, latest } = done.progress;
  const rules = preferences.get('rules');
  const terms =
    rules === 'classic'
      ? t('rules.classic')
      : t(preferences.get('monsters') ? 'result.withMonsters' : 'result.withoutMonsters');
  return (
    <div class="paged overview">
      <section>
        <h3>
          {t('overview.bests')} <small>{terms}</small>
        </h3>
        <table class="table" data-testid="bests">
          <thead>
            <tr>
              <th>{t('overview.level')}</th>
              <th>{t('overview.fastest')}</th>
              <th>{t('overview.perfect')}</th>
            </tr>
          </thead>
          <tbody>
            {LEVELS.map(({ number }) => {
              const bests = levels.find(({ level }) => level === number);
              return (
                <tr key={number}>
                  <td>{number}</td>
                  <td>{bests ? <Time win={bests.fastest} /> : '–'}</td>
                  <td>{bests?.perfect ? <Time win={bests.perfect} /> : '–'}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </section>
      <section>
        <PuzzleTotals done={done} />
        <h3>{t('overview.latest')}</h3>
        {latest.length === 0 && <p class="muted">{t('overview.none')}</p>}
        <ul data-testid="latest">
          {latest.map((win) => (
            <li key={win.score}>
              <span>
                <strong class="one-line">{nameOfGame(win)}</strong>
                {win.size && <small class="one-line">{sizeInWords(win.size)}</small>}
                <small>{win.control === 'assisted' ? t('result.control.assisted') : formatDate(win.setAt)}</small>
              </span>
              <Time win={win} />
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}

/** Puzzles have no times, and so no place among the wins. */
function PuzzleTotals({ done }: { done: Achievements }): VNode {
  const today = useToday();
  return (
    <p class="row puzzle-totals" data-testid="puzzle-totals">
      <strong>{t('modes.campaign.title')}</strong>
      <span class="tally">
        <Star size={16} aria-hidden />
        {t('modes.outOf', { some: done.campaignStars, all: CAMPAIGN_LENGTH * MOST_STARS })}
      </span>
      <span class="tally">
        <Flame size={16} aria-hidden />
        {t('dailies.streak', { days: done.streakAt(today) })}
      </span>
    </p>
  );
}

function Time({ win }: { win: Win }): VNode {
  const { director } = useApp();
  return (
    <span class="row">
      <strong>{formatTime(win.time)}</strong>
      <MedalIcons medals={win.medals} rules={win.rules} size={14} />
      <Button
        icon={Clapperboard}
        label={t('replay.watch')}
        showLabel="never"
        onClick={() => director.screenings.watch(win)}
      />
    </span>
  );
}
