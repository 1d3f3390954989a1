import { Play, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '#renderer/widgets/button.tsx';
import { nameOfGame, sizeOfSummary } from '#renderer/widgets/describe';
import { NameBox } from '#renderer/widgets/name-box.tsx';
import { PagedList } from '#renderer/widgets/paged-list.tsx';
import { usePages } from '#renderer/widgets/use-pages';
import type { SessionRow } from '#shared/ipc/records';
import { MODES } from '#shared/modes/registry';
import { formatAgo, formatDate, formatTime } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';
import { useBin } from '../records/bin';
import { TilePicture } from '../records/tile-picture';

export function GamesTab(): VNode {
  const { client, director, notices, outbox, panels, players, modes } = useApp();
  const pages = usePages(async (offset) => {
    await director.save();
    return client.call('session.list', { offset, player: players.id });
  }, null);
  const dialog = panels.dialog.peek();
  const bin = useBin('game', (row) => row.name || nameOfGame(row), pages.reload);
  const rename = async ({ session }: SessionRow, name: string): Promise<void> => {
    if (await outbox.write('session.rename', { session, name }))
      pages.edit((rows) => rows.map((row) => (row.session === session ? { ...row, name } : row)));
  };
  const remove = async (row: SessionRow): Promise<void> => {
    const { session, isRankedTry } = row;
    const question = isRankedTry && modes.of(row).savedGameTexts?.(row.terms).deleteRanked;
    if (!question) return bin.put(session);
    const pressed = document.activeElement as HTMLElement | null;
    // So that Enter answers the question, and does not press the button again.
    pressed?.blur();
    const isOpen = (): boolean => panels.dialog.value === dialog;
    const agrees = await notices.ask(question, t('records.delete'), isOpen);
    pressed?.focus();
    if (agrees) await bin.put(session);
  };
  const offer = (
    <Button icon={Play} label={t('myMazes.chooseGame')} kind="primary" onClick={() => panels.open('modes')} />
  );
  return (
    <>
      <PagedList pages={pages} empty={t('sessions.empty')} offer={offer}>
        {(rows) => (
          <ul class="tiles">
            {rows.map((row) => (
              <SessionTile
                key={row.session}
                row={row}
                onRename={(name) => rename(row, name)}
                onDelete={() => remove(row)}
              />
            ))}
          </ul>
        )}
      </PagedList>
      {bin.list}
    </>
  );
}

interface TileProps {
  readonly row: SessionRow;
  readonly onRename: (name: string) => Promise<void>;
  readonly onDelete: () => unknown;
}

function SessionTile({ row, onRename, onDelete }: TileProps): VNode {
  const { director, modes } = useApp();
  const { session, maze, terms } = row;
  const inPlay = director.game?.autosaver?.session === session;
  const title = nameOfGame({ ...maze, terms });
  const state = row.rules === 'classic' ? t('rules.classic') : t('sessions.health', { health: row.health });
  return (
    <li class="tile" data-entry={session}>
      <TilePicture maze={maze} terms={terms} />
      <div>
        <NameBox label={t('records.name')} name={row.name} placeholder={title} onRename={onRename} />
        <small>
          {[
            row.name && title,
            modes.of(row).savedGameTexts?.(row.terms).kind ?? sizeOfSummary(maze),
            state,
            MODES[terms.mode].isTimed ? formatTime(row.time) : t('steps', { count: row.steps }),
          ]
            .filter(Boolean)
            .join(' · ')}
        </small>
        <small title={formatDate(row.savedAt)}>{inPlay ? t('sessions.inPlay') : formatAgo(row.savedAt)}</small>
        <div class="row">
          <Button icon={Play} label={t('hud.resume')} kind="outlined" onClick={() => director.resume(session)} />
          {!inPlay && <Button icon={Trash2} label={t('records.delete')} showLabel="never" onClick={onDelete} />}
        </div>
      </div>
    </li>
  );
}
