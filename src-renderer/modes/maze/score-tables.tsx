import { Clapperboard, Swords } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { CommandContext } from '#renderer/navigation/commands';
import { useApp } from '#renderer/panels/app-context';
import type { ScoreTab } from '#renderer/panels/page-mode';
import { nameOfPlayer } from '#renderer/shell/players';
import { Button } from '#renderer/widgets/button.tsx';
import { choicesOf, DayField, SelectField, SwitchField } from '#renderer/widgets/fields.tsx';
import { MedalIcons } from '#renderer/widgets/medals.tsx';
import { PagedList } from '#renderer/widgets/paged-list.tsx';
import { useJob } from '#renderer/widgets/use-job';
import { usePages } from '#renderer/widgets/use-pages';
import { dailyRecipe, today } from '#shared/game/daily';
import type { ListPage } from '#shared/game/ids';
import { LEVELS } from '#shared/game/levels';
import { RULE_SETS } from '#shared/game/rules';
import { CONTROLS } from '#shared/game/run';
import type { MazeSummary } from '#shared/ipc/records';
import type { ScoreRow, ScoreTableId } from '#shared/modes/maze/scores';
import { formatCount, formatDate, formatTime } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { MazePlay } from './maze-play';
import { watchScore } from './watch';

const DAILY = 'daily';

type NamedMaze = Pick<MazeSummary, 'id' | 'name'>;

export const TABLES_TAB: ScoreTab = {
  id: 'tables',
  title: () => t('overview.tables'),
  async hasEntries(page) {
    const { rows } = await page.client.call('score.list', { table: await nearestTable(page), offset: 0 });
    return rows.length > 0;
  },
  Tab: ScoreTables,
};

/** The table that the game in play has entered, or would enter if it were won now. */
function tableInPlay({ director: { game }, preferences, assistance }: CommandContext): ScoreTableId {
  if (!(game instanceof MazePlay)) {
    const settings = { rules: preferences.get('rules'), monsters: preferences.get('monsters') };
    return { scope: { level: 1 }, ...settings, fog: preferences.get('fog'), control: 'unaided' };
  }
  const { id: maze, terms, rules } = game.setup;
  const { withMonsters: monsters, inFog: fog } = game.game.run;
  const scope = terms.level ? { level: terms.level } : { maze };
  const control = assistance.counts.value ? 'assisted' : 'unaided';
  return game.submission.result.value?.table ?? { scope, rules, monsters, fog, control };
}

function wantedTable(page: CommandContext): ScoreTableId {
  const { table, maze } = page.panels.subjects.scores ?? {};
  return table ?? (maze ? { ...tableInPlay(page), scope: { maze: maze.id }, control: 'unaided' } : tableInPlay(page));
}

async function nearestTable(page: CommandContext): Promise<ScoreTableId> {
  const { client, director, panels, players } = page;
  await director.save();
  const anywhere = !panels.subjects.scores?.maze;
  return client.call('score.nearestTable', { table: wantedTable(page), anywhere, player: players.id });
}

function ScoreTables(): VNode {
  const app = useApp();
  const { game } = app.director;
  const inPlay = game instanceof MazePlay ? { id: game.setup.id, name: t('scores.thisMaze') } : undefined;
  const nearest = useJob(() => nearestTable(app), []);
  if (nearest.busy) return <div class="paged" aria-busy />;
  return (
    <FilteredScores maze={app.panels.subjects.scores?.maze ?? inPlay} firstTable={nearest.value ?? wantedTable(app)} />
  );
}

function FilteredScores({ maze, firstTable }: { maze: NamedMaze | undefined; firstTable: ScoreTableId }): VNode {
  const app = useApp();
  const [table, setTable] = useState(firstTable);
  const { scope, rules, control } = table;
  const monsters = table.monsters && rules === 'adventure';
  const [day, setDay] = useState<string>();
  const load = async (offset: number): Promise<ListPage<ScoreRow>> => {
    // A day's table is that of its maze, which is known only by making it.
    const daily =
      day &&
      (await app.client.call('maze.preview', { job: app.jobs.nextId(), recipe: dailyRecipe(day), record: false }));
    return app.client.call('score.list', {
      table: { ...table, monsters, scope: daily ? { maze: daily.maze.id } : scope },
      offset,
    });
  };
  const pages = usePages(load, [table, day]);
  const wonElsewhere = 'maze' in firstTable.scope && firstTable.scope.maze !== maze?.id;
  const scopes = [
    ...(wonElsewhere ? [{ id: JSON.stringify(firstTable.scope), title: t('scores.lastWon') }] : []),
    ...(maze ? [{ id: JSON.stringify({ maze: maze.id }), title: maze.name || t('hud.ownMaze') }] : []),
    { id: DAILY, title: t('daily.table') },
    ...LEVELS.map(({ number: level }) => ({ id: JSON.stringify({ level }), title: t('level', { level }) })),
  ];
  const empty = t('level' in scope && !day ? 'scores.emptyLevel' : 'scores.emptyMaze');
  const chooseScope = (id: string): void => {
    setDay(id === DAILY ? today() : undefined);
    if (id !== DAILY) setTable({ ...table, scope: JSON.parse(id) });
  };
  return (
    <>
      <div class="filters">
        <SelectField
          label={t('scores.table')}
          choices={scopes}
          value={day ? DAILY : JSON.stringify(scope)}
          onChange={chooseScope}
        />
        {day && <DayField day={day} onChange={setDay} />}
        <SelectField
          label={t('scores.played')}
          choices={choicesOf(['unaided', ...CONTROLS], 'result.control')}
          value={control}
          onChange={(id) => setTable({ ...table, control: id })}
        />
        <SwitchField
          label={t('rules.title')}
          choices={choicesOf(RULE_SETS, 'rules')}
          value={rules}
          onChange={(id) => setTable({ ...table, rules: id })}
        />
        {rules === 'adventure' && (
          <OnOffField
            label={t('newMaze.monsters')}
            value={monsters}
            onChange={(isOn) => setTable({ ...table, monsters: isOn })}
          />
        )}
        <OnOffField label={t('fog.title')} value={table.fog} onChange={(isOn) => setTable({ ...table, fog: isOn })} />
      </div>
      <PagedList pages={pages} empty={control === 'assisted' ? empty : `${empty} ${t('scores.assistedApart')}`}>
        {(rows) => (
          <>
            <ScoreTable rows={rows} table={table} />
            {control === 'assisted' ? (
              <small>{t('scores.notRanked')}</small>
            ) : (
              'level' in scope && !day && <small>{t('scores.levelRule')}</small>
            )}
          </>
        )}
      </PagedList>
    </>
  );
}

function OnOffField(props: { label: string; value?: boolean; onChange: (isOn: boolean) => void }): VNode {
  return (
    <SwitchField
      label={props.label}
      choices={(['on', 'off'] as const).map((id) => ({ id, title: t(id) }))}
      value={props.value ? 'on' : 'off'}
      onChange={(id) => props.onChange(id === 'on')}
    />
  );
}

function ScoreTable({ rows, table: { rules, control } }: { rows: readonly ScoreRow[]; table: ScoreTableId }): VNode {
  const app = useApp();
  const adventure = rules === 'adventure';
  const isRanked = control !== 'assisted';
  return (
    <table class="table">
      <thead>
        <tr>
          {isRanked && <th>#</th>}
          <th>{t('scores.player')}</th>
          <th>{t('hud.time')}</th>
          <th>{t('scores.stepsAndPar')}</th>
          {adventure && <th>{t('hud.health')}</th>}
          {isRanked && <th>{t('medals.title')}</th>}
          <th class="date">{t('scores.date')}</th>
          <td />
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.score}>
            {isRanked && <td>{row.rank && formatCount(row.rank)}</td>}
            <td class="player">
              <bdi>{nameOfPlayer(row.player)}</bdi>
            </td>
            <td title={t(`result.control.${row.control}`)}>
              <strong>{formatTime(row.time)}</strong>
            </td>
            <td>
              {formatCount(row.steps)} <span class="muted">/ {row.par === undefined ? '…' : formatCount(row.par)}</span>
            </td>
            {adventure && <td>{row.health}</td>}
            {isRanked && (
              <td>
                <MedalIcons medals={row.medals} rules={rules} />
              </td>
            )}
            <td class="muted date">{formatDate(row.setAt)}</td>
            <td class="row score-actions">
              <Button
                icon={Clapperboard}
                label={t('replay.watch')}
                shortLabel={t('replay.title')}
                onClick={() => watchScore(app, row)}
              />
              <Button
                icon={Swords}
                label={t('scores.playMaze')}
                shortLabel={t('newMaze.play')}
                onClick={() => app.director.openStored(row.maze, rules)}
              />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
