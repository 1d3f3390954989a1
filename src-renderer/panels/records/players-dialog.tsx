import { Check, Trash2, UserRoundPlus } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { nameOfPlayer } from '#renderer/shell/players';
import { Button } from '#renderer/widgets/button.tsx';
import { Dialog } from '#renderer/widgets/dialog.tsx';
import { TextField } from '#renderer/widgets/fields.tsx';
import { submitting } from '#renderer/widgets/hooks';
import { NameBox } from '#renderer/widgets/name-box.tsx';
import type { PlayerId } from '#shared/game/ids';
import { MAX_NAME_LENGTH } from '#shared/ipc/records';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';
import { useBin } from './bin';

export function PlayersDialog(): VNode {
  const { players, director, panels } = useApp();
  const [typed, setTyped] = useState('');
  const follow = (): Promise<void> => players.refresh().then(() => director.followPlayer());
  const bin = useBin('player', ({ name }) => nameOfPlayer(name), follow);
  // Another window may have changed them.
  useEffect(() => void follow(), []);
  const add = submitting(async () => {
    setTyped('');
    if (await players.add(typed)) await director.followPlayer();
    else setTyped(typed);
  });
  const choose = (id: PlayerId): Promise<void> => {
    players.choose(id);
    panels.closeDialog();
    return director.followPlayer();
  };
  // Sorted by id, so that no row moves under the cursor.
  const all = players.all.value.toSorted((a, b) => a.id - b.id);
  return (
    <Dialog title={t('players.title')}>
      <p class="muted">{t('players.about')}</p>
      <form class="filters" onSubmit={add}>
        <TextField label={t('players.newName')} maxLength={MAX_NAME_LENGTH} value={typed} onChange={setTyped} />
        <button type="submit" class="button primary" disabled={!typed.trim()}>
          <UserRoundPlus size={18} aria-hidden />
          {t(players.current.value.name ? 'players.add' : 'players.thisIsMe')}
        </button>
      </form>
      <ul class="entries">
        {all.map(({ id, name }) => (
          <li key={id} data-entry={id} aria-current={id === players.current.value.id}>
            <NameBox
              label={t('players.name')}
              name={name}
              placeholder={nameOfPlayer('')}
              onRename={(to) => players.rename(id, to)}
            />
            {id === players.current.value.id ? (
              <span class="playing">
                <Check size={18} aria-hidden />
                {t('players.playing')}
              </span>
            ) : (
              <Button label={t('players.choose')} kind="outlined" onClick={() => choose(id)} />
            )}
            <Button
              icon={Trash2}
              label={t('players.remove')}
              showLabel="never"
              disabled={all.length === 1}
              onClick={() => bin.put(id)}
            />
          </li>
        ))}
      </ul>
      {bin.list}
    </Dialog>
  );
}
