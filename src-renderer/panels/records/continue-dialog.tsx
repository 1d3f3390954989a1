import { Play, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { SessionRow } from '../../../src-shared/ipc/records';
import { formatDate, formatTime } from '../../../src-shared/text/format';
import { t } from '../../../src-shared/text/translate';
import { nameOfGame } from '../../records/describe';
import { useApp } from '../app-context';
import { Button } from '../parts/button';
import { Dialog } from '../parts/dialog';
import { NameBox } from '../parts/name-box';
import { PagedList } from '../parts/paged-list';
import { usePages } from '../use-pages';
import { TilePicture } from './tile-picture';

export function ContinueDialog(): VNode {
  const { client, director } = useApp();
  const pages = usePages(async (offset) => {
    await director.game?.autosaver.flush();
    return client.call('session.list', { offset });
  }, null);
  const drop = (gone: SessionRow): void => pages.edit((rows) => rows.filter((row) => row !== gone));
  return (
    <Dialog title={t('sessions.title')} size="wide">
      <PagedList pages={pages} empty={t('sessions.empty')}>
        {(rows) => (
          <ul class="tiles">
            {rows.map((row) => (
              <SessionTile key={row.session} row={row} onDeleted={() => drop(row)} />
            ))}
          </ul>
        )}
      </PagedList>
    </Dialog>
  );
}

function SessionTile({ row, onDeleted }: { row: SessionRow; onDeleted: () => void }): VNode {
  const { client, director, notices, panels, stage } = useApp();
  const [doubting, setDoubting] = useState(false);
  const { session, maze } = row;
  const inPlay = director.game?.autosaver.session === session;
  const onStage = inPlay && stage.activity === director.game;
  const resume = (): unknown => {
    if (onStage) return panels.closeDialog();
    return inPlay && stage.isAside ? director.endScreening() : director.resume(session);
  };
  const report = (error: unknown): void => notices.report(error);
  const state = row.rules === 'classic' ? t('rules.classic') : t('sessions.health', { health: row.health });
  return (
    <li class="tile">
      <TilePicture maze={maze} />
      <div>
        <NameBox
          label={t('records.name')}
          name={row.name}
          placeholder={nameOfGame(row, maze)}
          onRename={(name) => client.call('session.rename', { session, name }).catch(report)}
        />
        <small>
          {[
            row.name && nameOfGame(row, maze),
            t('size', { width: maze.width, height: maze.height }),
            state,
            formatTime(row.time),
          ]
            .filter(Boolean)
            .join(' · ')}
        </small>
        <small>{inPlay ? t('sessions.inPlay') : formatDate(row.savedAt)}</small>
        {doubting ? (
          <div class="row">
            <Button
              label={t('sessions.deleteForGood')}
              kind="danger"
              onClick={() => client.call('session.delete', { session }).then(onDeleted, report)}
            />
            <Button label={t('cancel')} kind="outlined" onClick={() => setDoubting(false)} />
          </div>
        ) : (
          <div class="row">
            <Button icon={Play} label={t('hud.resume')} kind="outlined" onClick={resume} />
            {!inPlay && (
              <Button icon={Trash2} label={t('records.delete')} showLabel="never" onClick={() => setDoubting(true)} />
            )}
          </div>
        )}
      </div>
    </li>
  );
}
