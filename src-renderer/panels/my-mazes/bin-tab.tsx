import { Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '#renderer/widgets/button.tsx';
import { nameOfGame } from '#renderer/widgets/describe';
import { PagedList } from '#renderer/widgets/paged-list.tsx';
import { usePages } from '#renderer/widgets/use-pages';
import { BIN_DAYS, type BinRow } from '#shared/ipc/records';
import { formatAgo } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';

/** Deleted games, mazes and books, the latest first. Removed players are listed in Players. */
export function BinTab(): VNode {
  const { client, director, notices, outbox, players } = useApp();
  const pages = usePages(async () => {
    await director.save();
    const lists = (['game', 'maze', 'book'] as const).map((kind) =>
      client.call('bin.list', { kind, player: players.id }),
    );
    return { rows: (await Promise.all(lists)).flat().sort((a, b) => b.deletedAt - a.deletedAt), more: false };
  }, null);
  const nameOf = (row: BinRow): string => row.name || (row.kind === 'book' ? t('booklet.firstTitle') : nameOfGame(row));
  const restore = async (row: BinRow): Promise<void> => {
    const { kind, id } = row;
    // The button that was pressed is about to go.
    document.querySelector<HTMLElement>('.my-mazes-tabs :checked')?.focus();
    if (await outbox.writeNow('bin.takeBack', { kind, id })) notices.inform(t('bin.restored', { name: nameOf(row) }));
    pages.reload();
  };
  return (
    <PagedList pages={pages} empty={t('bin.empty', { days: BIN_DAYS })}>
      {(rows) => (
        <ul class="entries">
          {rows.map((row) => (
            <li key={row.id}>
              <span class="stack">
                <strong class="one-line">{nameOf(row)}</strong>
                <small>
                  {t(`bin.${row.kind === 'player' ? 'game' : row.kind}`, { when: formatAgo(row.deletedAt) })}
                </small>
              </span>
              <Button icon={Undo2} label={t('backups.restore')} kind="outlined" onClick={() => restore(row)} />
            </li>
          ))}
        </ul>
      )}
    </PagedList>
  );
}
