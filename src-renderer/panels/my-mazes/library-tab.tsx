import { BookmarkPlus, Download, Pencil, Play, Star, Trash2, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '#renderer/widgets/button.tsx';
import { describeConditions, nameOfGame, sizeOfSummary } from '#renderer/widgets/describe';
import { choicesOf, SelectField, TextField } from '#renderer/widgets/fields.tsx';
import { NameBox } from '#renderer/widgets/name-box.tsx';
import { PagedList } from '#renderer/widgets/paged-list.tsx';
import { usePages } from '#renderer/widgets/use-pages';
import type { Request } from '#shared/ipc/contract';
import { LIBRARY_ORDERS, type LibraryQuery, type LibraryRow, MAX_NAME_LENGTH } from '#shared/ipc/records';
import { MAZE_KINDS } from '#shared/maze/size';
import { formatTime, titleOf } from '#shared/text/format';
import { currentLanguage, t } from '#shared/text/translate';
import { useApp } from '../app-context';
import { useBin } from '../records/bin';
import { TilePicture } from '../records/tile-picture';

type Changes = Omit<Request<'library.change'>, 'maze'>;

export function LibraryTab(): VNode {
  const { client, commands, outbox, catalogue } = useApp();
  const [query, setQuery] = useState<Omit<LibraryQuery, 'offset'>>({
    search: '',
    order: 'newest',
    favouritesOnly: false,
  });
  const { search, order, favouritesOnly } = query;
  // Main knows a generator or a grid only by its id.
  const folded = (text: string): string => text.trim().toLocaleLowerCase(currentLanguage());
  const generators = catalogue.generators.filter((entry) => folded(titleOf(entry)).includes(folded(search)));
  const kinds = MAZE_KINDS.filter((kind) => folded(t(`kind.${kind}`)).includes(folded(search)));
  const pages = usePages(
    (offset) => client.call('library.list', { ...query, generators: generators.map(({ id }) => id), kinds, offset }),
    query,
  );
  const bin = useBin('maze', nameOfGame, pages.reload);
  const change = async ({ id }: LibraryRow, changes: Changes): Promise<void> => {
    if (await outbox.write('library.change', { maze: id, ...changes }))
      pages.edit((rows) => rows.map((row) => (row.id === id ? { ...row, ...changes } : row)));
  };
  return (
    <>
      <div class="filters">
        <TextField
          label={t('library.search')}
          maxLength={MAX_NAME_LENGTH}
          value={search}
          autofocus
          onChange={(value) => setQuery({ ...query, search: value })}
        />
        <SelectField
          label={t('library.sort')}
          choices={choicesOf(LIBRARY_ORDERS, 'library.order')}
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
          onClick={() => commands.run('keep').then(pages.reload)}
        />
      </div>
      <PagedList pages={pages} empty={t(search || favouritesOnly ? 'library.noMatch' : 'library.empty')}>
        {(rows) => (
          <ul class="tiles">
            {rows.map((row) => (
              <MazeTile
                key={row.id}
                row={row}
                change={(changes) => change(row, changes)}
                onDelete={() => bin.put(row.id)}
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
  readonly row: LibraryRow;
  readonly change: (changes: Changes) => Promise<void>;
  readonly onDelete: () => unknown;
}

function MazeTile({ row, change, onDelete }: TileProps): VNode {
  const app = useApp();
  const { id, best, favourite } = row;
  const generator = app.catalogue.generators.find((entry) => entry.id === row.generator);
  const bestText =
    best &&
    [formatTime(best.time), best.rules === 'adventure' && t('rules.adventure'), describeConditions(best)]
      .filter(Boolean)
      .join(' · ');
  return (
    <li class="tile" data-entry={id}>
      <TilePicture maze={row} />
      <div>
        <NameBox
          label={t('records.name')}
          name={row.name}
          placeholder={t('hud.ownMaze')}
          onRename={(name) => change({ name })}
        />
        <small>{[sizeOfSummary(row), generator && titleOf(generator)].filter(Boolean).join(' · ')}</small>
        <small>{bestText ? t('library.best', { result: bestText }) : t('library.notWon')}</small>
        <div class="row">
          <Button
            icon={Play}
            label={t('library.play')}
            showLabel="roomy"
            kind="outlined"
            onClick={() => app.director.openStored(id)}
          />
          <Button
            icon={Star}
            label={t('library.favourite')}
            showLabel="never"
            pressed={favourite}
            onClick={() => change({ favourite: !favourite })}
          />
          <Button
            icon={Pencil}
            label={t('editor.edit')}
            showLabel="never"
            onClick={() => app.editing.editStored(id, row.name)}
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
            onClick={() => app.files.saveStored(id)}
          />
          <Button icon={Trash2} label={t('records.delete')} showLabel="never" onClick={onDelete} />
        </div>
      </div>
    </li>
  );
}
