import { Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { loadRecords } from '#renderer/activities/versus/versus';
import { drawRace } from '#renderer/illustrations/game-pictures';
import { Illustration } from '#renderer/illustrations/illustration.tsx';
import { nameOfPlayer } from '#renderer/shell/players';
import { PictureCard } from '#renderer/widgets/picture-card.tsx';
import { useJob } from '#renderer/widgets/use-job';
import type { VersusRecords } from '#shared/ipc/versus';
import { t } from '#shared/text/translate';
import { Match } from '#shared/versus/match';
import { useApp } from '../app-context';
import type { ScoreTab } from '../page-mode';

function useRecords(): VersusRecords | undefined {
  const app = useApp();
  return useJob(() => loadRecords(app), []).value;
}

/** The race's card on Home. It tells of a match that can be continued, since that belongs to no one player's games. */
export function VersusCard(): VNode {
  const { commands, players } = useApp();
  const { tallies, lastMatch } = useRecords() ?? {};
  const won = tallies?.find(({ player }) => player === players.id)?.matchesWon ?? 0;
  const last = lastMatch && new Match(lastMatch);
  return (
    <PictureCard
      id="versus"
      name={t('versus.title')}
      line={last && !last.winner ? t('versus.continue', { score: last.score }) : t('home.lines.versus')}
      picture={<Illustration draw={drawRace} />}
      tally={won > 0 && [<Trophy key="trophy" size={14} aria-label={t('versus.matchesWon')} />, won]}
      onClick={() => commands.run('versus')}
    />
  );
}

export const VERSUS_SCORES: ScoreTab = {
  id: 'versus',
  title: () => t('versus.table'),
  hasEntries: async (page) => (await loadRecords(page)).tallies.length > 0,
  Tab: TallyTable,
};

function TallyTable(): VNode {
  const tallies = useRecords()?.tallies;
  return (
    <div class="paged" aria-busy={!tallies}>
      {tallies?.length === 0 && <p class="empty">{t('versus.noTallies')}</p>}
      {Boolean(tallies?.length) && (
        <table class="table" data-testid="versus-tallies">
          <thead>
            <tr>
              <th>{t('scores.player')}</th>
              <th>{t('versus.matchesWon')}</th>
              <th>{t('versus.roundsWon')}</th>
            </tr>
          </thead>
          <tbody>
            {tallies?.map(({ player, name, matches, matchesWon, rounds, roundsWon }) => (
              <tr key={player}>
                <td class="player">
                  <bdi>{nameOfPlayer(name)}</bdi>
                </td>
                <td>
                  <strong>{t('modes.outOf', { some: matchesWon, all: matches })}</strong>
                </td>
                <td>{t('modes.outOf', { some: roundsWon, all: rounds })}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}
