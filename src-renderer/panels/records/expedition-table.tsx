import { Clapperboard } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { nameOfPlayer } from '#renderer/shell/players';
import { Button } from '#renderer/widgets/button.tsx';
import { DayField, SwitchField } from '#renderer/widgets/fields.tsx';
import { PagedList } from '#renderer/widgets/paged-list.tsx';
import { usePages } from '#renderer/widgets/use-pages';
import { dayOfExpedition } from '#shared/expedition/plan';
import { today } from '#shared/game/daily';
import type { ExpeditionResult } from '#shared/ipc/progress';
import { formatDate } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';
import { useAchievements } from '../modes/progress';

/** Everyone's first attempts: at one day's expedition, or at any. */
export function ExpeditionTable(): VNode {
  const { client, director } = useApp();
  const done = useAchievements();
  const [day, setDay] = useState(() => dayOfExpedition(director.setup.value?.expedition?.seed ?? ''));
  const pages = usePages(async (offset) => {
    await director.save();
    return client.call('expedition.list', { seed: day, offset });
  }, day);
  const wouldSpoil = ({ seed }: ExpeditionResult): boolean => done?.isSpoiledBy(seed, today()) ?? true;
  return (
    <>
      <div class="filters">
        <SwitchField
          label={t('scores.table')}
          choices={(['all', 'daily'] as const).map((id) => ({ id, title: t(`expedition.tables.${id}`) }))}
          value={day ? 'daily' : 'all'}
          onChange={(id) => setDay(id === 'daily' ? today() : undefined)}
        />
        {day && <DayField day={day} onChange={setDay} />}
      </div>
      <PagedList pages={pages} empty={t('expedition.noScores')}>
        {(rows) => (
          <table class="table" data-testid="expeditions">
            <thead>
              <tr>
                <th>#</th>
                <th>{t('scores.player')}</th>
                <th>{t('expedition.floors')}</th>
                <th>{t('hud.gems')}</th>
                <th>{t('hud.health')}</th>
                <th>{t('scores.date')}</th>
                <td />
              </tr>
            </thead>
            <tbody>
              {rows.map((row, at) => (
                <tr key={row.session}>
                  <td>{at + 1}</td>
                  <td class="player">
                    <bdi>{nameOfPlayer(row.player)}</bdi>
                  </td>
                  <td>
                    <strong>{row.cleared}</strong>
                  </td>
                  <td>{row.gems}</td>
                  <td>{row.health}</td>
                  <td class="muted">{formatDate(row.endedAt)}</td>
                  <td class="row">
                    <Button
                      icon={Clapperboard}
                      label={t(wouldSpoil(row) ? 'expedition.playFirst' : 'replay.watch')}
                      showLabel="never"
                      disabled={wouldSpoil(row)}
                      onClick={() => director.screenings.watchExpedition(row)}
                    />
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </PagedList>
    </>
  );
}
