import { Clapperboard, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useApp } from '#renderer/panels/app-context';
import { Button } from '#renderer/widgets/button.tsx';
import { NameBox } from '#renderer/widgets/name-box.tsx';
import type { PlayerId } from '#shared/game/ids';
import type { Ranking } from '#shared/modes/maze/scores';
import { formatTime } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { watchScore } from './watch';

/** Where a win stands, and whose it is. */
export function WinRanking({ ranking, winner }: { ranking: Ranking; winner: PlayerId }): VNode {
  const app = useApp();
  const name = app.players.all.value.find(({ id }) => id === winner)?.name ?? '';
  // A player without a name can enter one here. Other names are changed in the Players dialog.
  const [asksName] = useState(name === '');
  const { row, table, previousBest, missedLevel } = ranking;
  const { rank } = row;
  const isBest = previousBest === undefined || row.time < previousBest;
  return (
    <>
      <div class="standing">
        <span data-testid="rank">
          {rank === undefined ? (
            <small>{t('scores.notRanked')}</small>
          ) : (
            <>
              <strong>
                {'level' in table.scope
                  ? t('scores.rankInLevel', { rank, level: table.scope.level })
                  : t('scores.rankOnMaze', { rank })}
                {table.fog && ` · ${t('fog.inFog')}`}
              </strong>
              <small>
                {isBest ? t('scores.personalBest') : t('scores.yourBest', { time: formatTime(previousBest) })}
              </small>
            </>
          )}
        </span>
        <Button
          icon={Trophy}
          label={t('scores.title')}
          onClick={() => app.panels.open('scores', { scores: { table } })}
        />
        <Button
          icon={Clapperboard}
          label={t('replay.watch')}
          shortLabel={t('replay.title')}
          onClick={() => watchScore(app, row)}
        />
      </div>
      {missedLevel && rank && (
        <small data-testid="missed-level">{t('scores.missedLevel', { level: missedLevel })}</small>
      )}
      {asksName && row.control !== 'assisted' && (
        <NameBox
          label={t('scores.yourName')}
          placeholder={t('scores.yourName')}
          name={name}
          onRename={(to) => app.players.rename(winner, to)}
        />
      )}
    </>
  );
}
