import { BookmarkPlus, Download, Play, Star, Trash2, Trophy, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Request } from '../../../src-shared/ipc/contract';
import { LIBRARY_ORDERS, type LibraryQuery, type LibraryRow, MAX_NAME_LENGTH } from '../../../src-shared/ipc/records';
import { formatTime, titleOf } from '../../../src-shared/text/format';
import { t } from '../../../src-shared/text/translate';
import { useApp } from '../app-context';
import { Button } from '../parts/button';
import { Dialog } from '../parts/dialog';
import { SelectField, TextField } from '../parts/fields';
import { NameBox } from '../parts/name-box';
import { PagedList } from '../parts/paged-list';
import { type Pages, usePages } from '../use-pages';
import { TilePicture } from './tile-picture';

type Row = LibraryRow & { readonly removed?: boolean };
type Changes = Omit<Request<'library.change'>, 'maze'>;

export function LibraryDialog(): VNode {
  const { client, actions, notices } = useApp();
  const [query, setQuery] = useState<Omit<LibraryQuery, 'offset'>>({
    search: '',
    order: 'newest',
    favouritesOnly: false,
  });
  const [additions, setAdditions] = useState(0);
  const pages: Pages<Row> = usePages<Row>(
    (offset) => {
      // A removed maze stays on show, to be undone, but main no longer counts it.
      const removed = pages.rows?.slice(0, offset).filter((row) => row.removed).length ?? 0;
      return client.call('library.list', { ...query, offset: offset - removed });
    },
    [query, additions],
  );
  const change = async ({ id }: Row, changes: Changes): Promise<void> => {
    try {
      await client.call('library.change', { maze: id, ...changes });
      pages.edit((rows) => rows.map((row) => (row.id === id ? { ...row, ...changes } : row)));
    } catch (error) {
      notices.report(error);
    }
  };
  const { search, order, favouritesOnly } = query;
  return (
    <Dialog title={t('library.title')} size="wide">
      <div class="filters">
        <TextField
          label={t('library.search')}
          maxLength={MAX_NAME_LENGTH}
          value={search}
          onChange={(value) => setQuery({ ...query, search: value })}
        />
        <SelectField
          label={t('library.sort')}
          choices={LIBRARY_ORDERS.map((id) => ({ id, title: t(`library.order.${id}`) }))}
          value={order}
          onChange={(value) => setQuery({ ...query, order: value })}
        />
        <Button
          icon={Star}
          label={t('library.favourites')}
          kind="outlined"
          pressed={favouritesOnly}
          onClick={() => setQuery({ ...query, favouritesOnly: !favouritesOnly })}
        />
        <Button
          icon={BookmarkPlus}
          label={t('library.keepThis')}
          kind="primary"
          onClick={() => actions.run('keep').then(() => setAdditions(additions + 1))}
        />
      </div>
      <PagedList pages={pages} empty={t(search || favouritesOnly ? 'library.noMatch' : 'library.empty')}>
        {(rows) => (
          <ul class="tiles">
            {rows.map((row) => (
              <MazeTile key={row.id} row={row} change={(changes) => change(row, changes)} />
            ))}
          </ul>
        )}
      </PagedList>
    </Dialog>
  );
}

function MazeTile({ row, change }: { row: Row; change: (changes: Changes) => unknown }): VNode {
  const app = useApp();
  const { id, width, height, best, favourite } = row;
  if (row.removed) {
    return (
      <li class="tile removed">
        <span>{t('library.removed', { name: row.name })}</span>
        <Button icon={Undo2} label={t('records.undo')} kind="outlined" onClick={() => change({ removed: false })} />
      </li>
    );
  }
  const generator = app.catalogue.generators.find((entry) => entry.id === row.generator);
  const bestText = best && `${formatTime(best.time)} · ${t(`result.control.${best.control}`)}`;
  return (
    <li class="tile">
      <TilePicture maze={row} />
      <div>
        <NameBox
          label={t('records.name')}
          name={row.name}
          placeholder={t('hud.ownMaze')}
          onRename={(name) => change({ name })}
        />
        <small>{[t('size', { width, height }), generator && titleOf(generator)].filter(Boolean).join(' · ')}</small>
        <small>{bestText ? t('library.best', { result: bestText }) : t('library.notWon')}</small>
        <div class="row">
          <Button icon={Play} label={t('library.play')} kind="outlined" onClick={() => app.director.openStored(id)} />
          <Button
            icon={Star}
            label={t('library.favourite')}
            showLabel="never"
            pressed={favourite}
            onClick={() => change({ favourite: !favourite })}
          />
          <Button
            icon={Trophy}
            label={t('scores.title')}
            showLabel="never"
            onClick={() => app.panels.open('scores', { scores: { maze: row } })}
          />
          <Button
            icon={Download}
            label={t('library.export')}
            showLabel="never"
            onClick={() => app.filing.saveStored(id)}
          />
          <Button
            icon={Trash2}
            label={t('records.delete')}
            showLabel="never"
            onClick={() => change({ removed: true })}
          />
        </div>
      </div>
    </li>
  );
}
