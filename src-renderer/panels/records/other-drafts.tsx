import { Pencil } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '#renderer/widgets/button.tsx';
import { nameOfGame, sizeOfSummary } from '#renderer/widgets/describe';
import { useJob } from '#renderer/widgets/use-job';
import type { DraftId } from '#shared/ipc/editing';
import { formatDate } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';
import { TilePicture } from './tile-picture';

/** The player's drafts other than the one in this window, such as one that another window changed. */
export function OtherDrafts(): VNode | null {
  const { client, director, outbox, players } = useApp();
  const { value: rows = [] } = useJob(async () => {
    await outbox.settled();
    return client.call('draft.others', { player: players.id });
  }, []);
  const goOn = async (draft: DraftId): Promise<void> => {
    await director.save();
    if (!(await outbox.writeNow('draft.choose', { player: players.id, draft }))) return;
    // Reload the page, so that the draft in this window is not saved over the chosen one.
    outbox.close();
    location.reload();
  };
  if (rows.length === 0) return null;
  return (
    <ul class="tiles other-drafts" data-testid="other-drafts">
      {rows.map(({ draft, maze, savedAt }) => (
        <li key={draft} class="tile">
          <TilePicture maze={maze} />
          <div>
            <strong class="one-line">{nameOfGame(maze)}</strong>
            <small>{`${t('sessions.draft')} · ${sizeOfSummary(maze)}`}</small>
            <small>{formatDate(savedAt)}</small>
            <div class="row">
              <Button icon={Pencil} label={t('editor.edit')} kind="outlined" onClick={() => goOn(draft)} />
            </div>
          </div>
        </li>
      ))}
    </ul>
  );
}
