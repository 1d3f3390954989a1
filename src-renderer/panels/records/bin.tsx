import { Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useReducer, useState } from 'preact/hooks';
import type { BinItem, BinKind, BinRow } from '../../../src-shared/ipc/records';
import { t } from '../../../src-shared/text/translate';
import { Button } from '../../widgets/button';
import { useJob } from '../../widgets/use-job';
import { useApp } from '../app-context';

interface Bin {
  put(id: BinItem['id']): Promise<void>;
  /** For the foot of the dialog: the latest deletion with its Undo, and the earlier ones on request. */
  readonly list: VNode;
}

/** How every list deletes. `onChange` is called after a deletion and after an undo. */
export function useBin(kind: BinKind, nameOf: (row: BinRow) => string, onChange: () => unknown): Bin {
  const { client, outbox, players } = useApp();
  const [changes, changed] = useReducer<number, void>((count) => count + 1, 0);
  const [showsAll, setShowsAll] = useState(false);
  const { value: rows = [] } = useJob(() => client.call('bin.list', { kind, player: players.id }), [changes]);
  const write = async (channel: 'bin.put' | 'bin.takeBack', id: BinItem['id']): Promise<void> => {
    await outbox.writeNow(channel, { kind, id });
    changed();
    onChange();
  };
  const shown = showsAll ? rows : rows.slice(0, 1).filter(({ deletedAt }) => deletedAt > performance.timeOrigin);
  const list = (
    <div class="bin" role="status">
      <ul>
        {shown.map((row) => (
          <li key={row.id}>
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
        <Button label={t('bin.earlier', { more: rows.length - shown.length })} onClick={() => setShowsAll(true)} />
      )}
    </div>
  );
  return { list, put: (id) => write('bin.put', id) };
}
