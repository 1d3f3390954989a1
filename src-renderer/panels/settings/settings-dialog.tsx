import { RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { COMMANDS, type Command } from '../../../src-shared/commands/commands';
import { THEMES } from '../../../src-shared/ipc/settings';
import { LANGUAGE_NAMES, LANGUAGES } from '../../../src-shared/text/languages';
import { t } from '../../../src-shared/text/translate';
import { MOVES, rebind } from '../../input/key-map';
import { useApp } from '../app-context';
import { Button, useKeyNames } from '../parts/button';
import { Dialog } from '../parts/dialog';
import { CheckField, SelectField } from '../parts/fields';

const SWITCHES = ['sound', 'fog', 'animate', 'minimap', 'trail', 'ghost'] as const;

export function SettingsDialog(): VNode {
  const { preferences } = useApp();
  const system = { id: 'system', title: t('access.system') } as const;
  const moves = MOVES.map((move) => ({ ...move, label: () => t(`access.move.${move.id}`) }));
  return (
    <Dialog title={t('access.settings')} size="wide">
      <div class="settings">
        <div class="stack">
          <SelectField
            label={t('access.language')}
            choices={[system, ...LANGUAGES.map((id) => ({ id, title: LANGUAGE_NAMES[id] }))]}
            value={preferences.get('language')}
            onChange={(language) => preferences.change({ language })}
          />
          <SelectField
            label={t('access.theme')}
            choices={[system, ...THEMES.map((id) => ({ id, title: t(`access.themes.${id}`) }))]}
            value={preferences.get('theme')}
            onChange={(theme) => preferences.change({ theme })}
          />
          {SWITCHES.map((name) => (
            <CheckField
              key={name}
              label={t(`command.${name}`)}
              value={preferences.get(name)}
              onChange={() => preferences.flip(name)}
            />
          ))}
        </div>
        <section class="stack" aria-label={t('access.keys')}>
          <p class="muted">{t('access.howToRebind')}</p>
          <ul class="paged bindings">
            {[...moves, ...COMMANDS.filter(({ id }) => id !== 'quit')].map((target) => (
              <Binding key={target.id} target={target} />
            ))}
          </ul>
          <Button
            icon={RotateCcw}
            label={t('access.resetKeys')}
            kind="outlined"
            onClick={() => preferences.change({ keys: {} })}
          />
        </section>
      </div>
    </Dialog>
  );
}

function Binding({ target }: { target: Omit<Command, 'id'> & { id: string } }): VNode {
  const { preferences } = useApp();
  const [listening, setListening] = useState(false);
  const keyName = useKeyNames()(target);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!listening || event.key === 'Tab') return;
    event.preventDefault();
    const old = preferences.get('keys');
    const keys = event.key === 'Delete' ? { ...old, [target.id]: null } : rebind(old, target.id, event);
    if (keys) preferences.change({ keys });
    if (keys || event.key === 'Escape') setListening(false);
  };
  return (
    <li>
      <button
        type="button"
        class="menu-item"
        onClick={() => setListening(true)}
        onBlur={() => setListening(false)}
        onKeyDown={onKeyDown}
      >
        {target.label().replace('…', '')}
        <kbd aria-live="polite">{listening ? t('access.pressAKey') : (keyName ?? '–')}</kbd>
      </button>
    </li>
  );
}
