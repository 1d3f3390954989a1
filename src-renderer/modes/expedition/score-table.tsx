import { Clapperboard } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { CommandContext } from '#renderer/navigation/commands';
import { type App, useApp } from '#renderer/panels/app-context';
import { useProgress } from '#renderer/panels/modes/progress';
import type { ScoreTab } from '#renderer/panels/page-mode';
import { nameOfPlayer } from '#renderer/shell/players';
import { Button } from '#renderer/widgets/button.tsx';
import { choicesOf, DayField, SwitchField } from '#renderer/widgets/fields.tsx';
import { PagedList } from '#renderer/widgets/paged-list.tsx';
import { useJob } from '#renderer/widgets/use-job';
import { usePages } from '#renderer/widgets/use-pages';
import { dayOfExpedition } from '#shared/expedition/plan';
import { today } from '#shared/game/daily';
import type { ExpeditionResult } from '#shared/modes/expedition/mode';
import { formatDate } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { DescentReplay } from './descent-replay';
import type { DescentKind } from './kind';
import { isSpoiler } from './progress';

export function scoreTabOf(kind: DescentKind): ScoreTab {
  return {
    id: `${kind.id}s`,
    title: () => t(`${kind.id}.table`),
    hasEntries: (page) => hasResults(kind, page),
    Tab: () => <ExpeditionTab kind={kind} />,
  };
}

async function hasResults(kind: DescentKind, { client, director }: CommandContext, seed?: string): Promise<boolean> {
  await director.save();
  return (await client.call(`${kind.id}.list`, { seed, offset: 0 })).rows.length > 0;
}

/** Opens on the day whose expedition is in play, if anyone has finished that one. */
function ExpeditionTab({ kind }: { kind: DescentKind }): VNode {
  const app = useApp();
  const terms = app.director.setup.value?.terms;
  const day = terms?.mode === kind.id ? dayOfExpedition(terms.seed) : undefined;
  const first = useJob(async () => (day && (await hasResults(kind, app, day)) ? day : undefined), []);
  return first.busy ? <div class="paged" aria-busy /> : <ExpeditionTable kind={kind} firstDay={first.value} />;
}

/** Everyone's first attempts: at one day's expedition, or at any. */
function ExpeditionTable({ kind, firstDay }: { kind: DescentKind; firstDay: string | undefined }): VNode {
  const app = useApp();
  const { client, director } = app;
  const progress = useProgress();
  const [day, setDay] = useState(firstDay);
  const pages = usePages(async (offset) => {
    await director.save();
    return client.call(`${kind.id}.list`, { seed: day, offset });
  }, day);
  const wouldSpoil = ({ seed }: ExpeditionResult): boolean =>
    !progress || isSpoiler(kind.progressOf(progress), seed, today());
  return (
    <>
      <div class="filters">
        <SwitchField
          label={t('scores.table')}
          choices={choicesOf(['all', 'daily'], 'expedition.tables')}
          value={day ? 'daily' : 'all'}
          onChange={(id) => setDay(id === 'daily' ? today() : undefined)}
        />
        {day && <DayField day={day} onChange={setDay} />}
      </div>
      <PagedList pages={pages} empty={t(`${kind.id}.noScores`)}>
        {(rows) => (
          <table class="table" data-testid={`${kind.id}s`}>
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
                      label={t(wouldSpoil(row) ? `${kind.id}.playFirst` : 'replay.watch')}
                      showLabel="never"
                      disabled={wouldSpoil(row)}
                      onClick={() => watch(app, kind, row)}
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

function watch(app: App, kind: DescentKind, { session, seed, player }: ExpeditionResult): Promise<boolean> {
  const { client, director } = app;
  const title = player ? t('replay.by', { player }) : t('replay.title');
  return director.load(
    (job) => Promise.all([client.call(`${kind.id}.open`, { job, seed }), client.call(`${kind.id}.log`, { session })]),
    ([{ plan }, events]) => director.view(new DescentReplay(app, kind, plan, events, title), { setup: undefined }),
  );
}
