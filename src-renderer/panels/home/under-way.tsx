import type { VNode } from 'preact';
import { Button } from '#renderer/widgets/button.tsx';
import { nameOfGame, sizeOfSummary } from '#renderer/widgets/describe';
import { useJob } from '#renderer/widgets/use-job';
import type { DraftRow } from '#shared/ipc/editing';
import type { SessionRow } from '#shared/ipc/records';
import { formatAgo, formatDate } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';
import { TilePicture } from '../records/tile-picture';

interface Unfinished {
  readonly games: readonly SessionRow[];
  readonly drafts: readonly DraftRow[];
  /** Set if there are older games than these. */
  readonly more: boolean;
}

/** Undefined until main has answered. A database that cannot be read must not keep the player from Home. */
export function useUnderWay(): Unfinished | undefined {
  const { client, director, editing, players } = useApp();
  const { value, error } = useJob(async () => {
    await director.save();
    const [{ rows, more }, drafts] = await Promise.all([
      client.call('session.list', { offset: 0, player: players.id }),
      editing.listDrafts(),
    ]);
    return { games: rows, drafts, more };
  }, [players.current.value.id]);
  return error ? { games: [], drafts: [], more: false } : value;
}

/** The games of every mode and the drafts, the latest first. */
export function UnderWay({ games, drafts, more }: Unfinished): VNode | null {
  const { director, editing, modes, panels } = useApp();
  const entries = [
    ...games.map((row) => ({
      ...row,
      key: row.session,
      name: row.name || nameOfGame({ ...row.maze, terms: row.terms }),
      kind: modes.of(row).savedGameTexts?.(row.terms).kind ?? sizeOfSummary(row.maze),
      open: () => director.resume(row.session),
    })),
    ...drafts.map((row) => ({
      ...row,
      key: row.draft,
      terms: undefined,
      name: nameOfGame(row.maze),
      kind: t('sessions.draft'),
      open: () => editing.openDraft(row),
    })),
  ].sort((a, b) => b.savedAt - a.savedAt);
  if (entries.length === 0) return null;
  return (
    <section class="under-way" aria-label={t('home.underWay')}>
      <h3>{t('home.underWay')}</h3>
      <div class="unfinished">
        {entries.map(({ key, name, kind, maze, terms, savedAt, open }) => (
          <button key={key} type="button" class="card-face" title={`${name} · ${formatDate(savedAt)}`} onClick={open}>
            <TilePicture maze={maze} terms={terms} />
            <span>
              <strong class="one-line">{name}</strong>
              <small>{kind}</small>
              <small class="when">{formatAgo(savedAt)}</small>
            </span>
          </button>
        ))}
        {more && <Button label={t('records.more')} kind="outlined" onClick={() => panels.open('continue')} />}
      </div>
    </section>
  );
}
