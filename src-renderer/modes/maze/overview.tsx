import { Clapperboard } from 'lucide-preact';
import type { VNode } from 'preact';
import { useApp } from '#renderer/panels/app-context';
import { useProgress } from '#renderer/panels/modes/progress';
import type { ScoreTab } from '#renderer/panels/page-mode';
import { Button } from '#renderer/widgets/button.tsx';
import { nameOfGame } from '#renderer/widgets/describe';
import { MedalIcons } from '#renderer/widgets/medals.tsx';
import { LEVELS } from '#shared/game/levels';
import { sizeInWords } from '#shared/maze/size';
import type { Win } from '#shared/modes/maze/scores';
import { formatDate, formatTime } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { watchScore } from './watch';

export const OVERVIEW_TAB: ScoreTab = {
  id: 'overview',
  title: () => t('overview.overview'),
  // Any other win would be in a table, but stars show only here.
  async hasEntries({ client, players }) {
    const { puzzles } = await client.call('progress.get', { player: players.id, rules: 'adventure', monsters: true });
    return puzzles.length > 0;
  },
  Tab: Overview,
};

/** The player's bests, level by level, and their latest wins. */
function Overview(): VNode {
  const { preferences, modes } = useApp();
  const progress = useProgress();
  if (!progress) return <div class="paged" aria-busy />;
  const { levels, latest } = progress;
  const rules = preferences.get('rules');
  const conditions =
    rules === 'classic'
      ? t('rules.classic')
      : t(preferences.get('monsters') ? 'result.withMonsters' : 'result.withoutMonsters');
  return (
    <div class="paged overview">
      <section>
        <h3>
          {t('overview.bests')} <small>{conditions}</small>
        </h3>
        <table class="table" data-testid="bests">
          <thead>
            <tr>
              <th>{t('overview.level')}</th>
              <th>{t('overview.fastest')}</th>
              <th>{t('overview.onFoot')}</th>
            </tr>
          </thead>
          <tbody>
            {LEVELS.map(({ number }) => {
              const bests = levels.find(({ level }) => level === number);
              return (
                <tr key={number}>
                  <td>{number}</td>
                  <td>{bests ? <Time win={bests.fastest} /> : '–'}</td>
                  <td>{bests?.onFoot ? <Time win={bests.onFoot} /> : '–'}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </section>
      <section>
        {modes.all.map(({ id, Totals }) => Totals && <Totals key={id} progress={progress} />)}
        <h3>{t('overview.latest')}</h3>
        {latest.length === 0 && <p class="muted">{t('overview.none')}</p>}
        <ul data-testid="latest">
          {latest.map((win) => (
            <li key={win.score}>
              <span>
                <strong class="one-line">{nameOfGame({ ...win, terms: { mode: 'maze', level: win.level } })}</strong>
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

function Time({ win }: { win: Win }): VNode {
  const app = useApp();
  return (
    <span class="row">
      <strong>{formatTime(win.time)}</strong>
      <MedalIcons medals={win.medals} rules={win.rules} size={14} />
      <Button icon={Clapperboard} label={t('replay.watch')} showLabel="never" onClick={() => watchScore(app, win)} />
    </span>
  );
}
