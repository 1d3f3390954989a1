import { Pencil } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, CommandButton } from '#renderer/widgets/button.tsx';
import { nameOfGame, sizeOfSummary } from '#renderer/widgets/describe';
import { PagedList } from '#renderer/widgets/paged-list.tsx';
import { usePages } from '#renderer/widgets/use-pages';
import { formatAgo, formatDate } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';
import { TilePicture } from '../records/tile-picture';

/** There is more than one only where two windows have changed the same draft. */
export function DraftsTab(): VNode {
  const { editing } = useApp();
  const pages = usePages(async () => ({ rows: await editing.listDrafts(), more: false }), null);
  const offer = <CommandButton id="draw" icon={Pencil} kind="primary" />;
  return (
    <PagedList pages={pages} empty={t('myMazes.noDrafts')} offer={offer}>
      {(rows) => (
        <ul class="tiles" data-testid="drafts">
          {rows.map((row) => (
            <li key={row.draft} class="tile">
              <TilePicture maze={row.maze} />
              <div>
                <strong class="one-line">{nameOfGame(row.maze)}</strong>
                <small>{sizeOfSummary(row.maze)}</small>
                <small title={formatDate(row.savedAt)}>{formatAgo(row.savedAt)}</small>
                <div class="row">
                  <Button
                    icon={Pencil}
                    label={t('editor.edit')}
                    kind="outlined"
                    onClick={() => editing.openDraft(row)}
                  />
                </div>
              </div>
            </li>
          ))}
        </ul>
      )}
    </PagedList>
  );
}
