import { Undo2 } from 'lucide-preact';
import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '#renderer/widgets/button.tsx';
import { useCount } from '#renderer/widgets/hooks';
import { useJob } from '#renderer/widgets/use-job';
import type { BinItem, BinKind, BinRow } from '#shared/ipc/records';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';

interface BinControls {
  put(id: BinItem['id']): Promise<void>;
  /** For the foot of the dialog: the latest deletion with its Undo, and the earlier ones on request. */
  readonly list: VNode;
}

/** What the player has deleted in this window. A try that a restart put in the bin is listed only on request. */
const deletedHere = new Set<BinItem['id']>();

/**
 * Deleting with undo, for any list. `onChange` is called after a deletion and after an undo. Each row of the list must
 * carry its id as `data-entry`, so that the focus can return to it.
 */
export function useBin(kind: BinKind, nameOf: (row: BinRow) => string, onChange: () => unknown): BinControls {
  const { client, outbox, panels, players } = useApp();
  const [changes, changed] = useCount();
  const [showsAll, setShowsAll] = useState(false);
  const { value: rows = [] } = useJob(() => client.call('bin.list', { kind, player: players.id }), [changes]);
  const { ref, moveFocus } = useFocusMover();
  const write = async (channel: 'bin.put' | 'bin.takeBack', id: BinItem['id']): Promise<void> => {
    // The pressed button is about to disappear, so move the focus if it has it. A mouse click leaves no focus.
    const hadFocus = document.activeElement instanceof HTMLButtonElement;
    const isDone = await outbox.writeNow(channel, { kind, id });
    if (isDone) deletedHere.add(id);
    if (isDone && hadFocus) moveFocus(`[data-${channel === 'bin.put' ? 'deleted' : 'entry'}="${id}"] button:enabled`);
    changed();
    onChange();
  };
  const showAll = (): void => {
    // Games, mazes and books have a tab in My mazes.
    if (kind !== 'player') return void panels.open('bin');
    setShowsAll(true);
    moveFocus('[data-deleted] button');
  };
  const shown = showsAll ? rows : rows.slice(0, 1).filter(({ id }) => deletedHere.has(id));
  const list = (
    <div class="bin" role="status" ref={ref}>
      <ul>
        {shown.map((row) => (
          <li key={row.id} data-deleted={row.id}>
            <span class="one-line">{t('bin.deleted', { name: nameOf(row) })}</span>
            <Button
              icon={Undo2}
              label={t('records.undo')}
              kind="outlined"
              onClick={() => write('bin.takeBack', row.id)}
            />
          </li>
        ))}
      </ul>
      {rows.length > shown.length && (
        <Button label={t('bin.earlier', { more: rows.length - shown.length })} onClick={showAll} />
      )}
    </div>
  );
  return { list, put: (id) => write('bin.put', id) };
}

/** `moveFocus` holds the focus on the element of `ref`, until a match for the selector is drawn in the same dialog. */
function useFocusMover(): { ref: RefObject<HTMLDivElement | null>; moveFocus(selector: string): void } {
  const ref = useRef<HTMLDivElement>(null);
  const wanted = useRef<string>(undefined);
  useLayoutEffect(() => {
    if (wanted.current && document.activeElement === ref.current)
      ref.current?.closest('dialog')?.querySelector<HTMLElement>(wanted.current)?.focus();
  });
  const moveFocus = (selector: string): void => {
    wanted.current = selector;
    // Set this only now, or the dialog would focus the element when it opens.
    ref.current?.setAttribute('tabindex', '-1');
    ref.current?.focus();
  };
  return { ref, moveFocus };
}
