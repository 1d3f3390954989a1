import { RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Bindable, MOVES, rebind } from '#renderer/input/key-map';
import { nameOfCommand } from '#renderer/shell/commands';
import { Button, useKeyNames } from '#renderer/widgets/button.tsx';
import { Dialog } from '#renderer/widgets/dialog.tsx';
import { CheckField, choicesOf, SelectField, SwitchField } from '#renderer/widgets/fields.tsx';
import { COLOUR_THEMES } from '#shared/ipc/settings';
import { LANGUAGE_NAMES, LANGUAGES } from '#shared/text/languages';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';
import { BackupsTab } from './backups-tab';

const SWITCHES = ['sound', 'fog', 'animate', 'minimap', 'trail', 'ghost'] as const;

const TABS = ['settings', 'backups'] as const;

/** Each tab has a dialog id of its own, so that a command can open it. */
export function SettingsDialog(): VNode {
  const { panels, store } = useApp();
  const isBackups = panels.dialog.value === 'backups';
  return (
    <Dialog title={t(isBackups && store.backupFrom ? 'recovery.title' : 'access.settings')} size="wide">
      {isBackups ? <BackupsTab /> : <GeneralTab />}
      <div class="settings-tabs">
        <SwitchField
          label={t('access.settings')}
          choices={TABS.map((id) => ({ id, title: t(id === 'backups' ? 'backups.title' : 'access.general') }))}
          value={isBackups ? 'backups' : 'settings'}
          takesFocus={isBackups && !store.backupFrom}
          onChange={(id) => panels.open(id)}
        />
      </div>
    </Dialog>
  );
}

function GeneralTab(): VNode {
  const { preferences, director, commands } = useApp();
  const system = { id: 'system', title: t('access.system') } as const;
  const flip = (name: (typeof SWITCHES)[number]): void => {
    preferences.flip(name);
    director.game?.followSetting?.(name, preferences.get(name));
  };
  return (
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
          choices={[system, ...choicesOf(COLOUR_THEMES, 'access.themes')]}
          value={preferences.get('theme')}
          onChange={(theme) => preferences.change({ theme })}
        />
        <CheckField
          label={t('access.places')}
          value={preferences.get('places')}
          onChange={() => preferences.flip('places')}
        />
        {SWITCHES.map((name) => (
          <CheckField
            key={name}
            label={t(`command.${name}`)}
            value={preferences.get(name)}
            onChange={() => flip(name)}
          />
        ))}
      </div>
      <section class="stack" aria-label={t('access.keys')}>
        <p class="muted">{t('access.howToRebind')}</p>
        <ul class="paged bindings">
          {[...MOVES, ...commands.all.filter(({ id }) => id !== 'quit')].map((target) => (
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
  );
}

function Binding({ target }: { target: Bindable }): VNode {
  const { preferences, notices, panels, commands } = useApp();
  const [listening, setListening] = useState(false);
  const keyName = useKeyNames()(target);
  const onKeyDown = async (event: KeyboardEvent): Promise<void> => {
    if (!listening || event.key === 'Tab') return;
    event.preventDefault();
    const old = preferences.get('keys');
    const change =
      event.key === 'Delete'
        ? { keys: { ...old, [target.id]: null }, losers: [] }
        : rebind(old, commands.all, target.id, event);
    if (change || event.key === 'Escape') setListening(false);
    if (!change) return;
    const { keys, losers } = change;
    if (losers.length > 0) {
      // So that Enter answers the question, and does not press this line again.
      (event.currentTarget as HTMLElement).blur();
      const question = t('access.keyInUse', {
        other: losers.map(nameOfCommand).join(', '),
        command: nameOfCommand(target),
      });
      const holds = (): boolean => preferences.get('keys') === old && panels.dialog.value === 'settings';
      if (!(await notices.ask(question, t('access.moveKey'), holds))) return;
    }
    preferences.change({ keys });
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
        {nameOfCommand(target)}
        <kbd aria-live="polite">{listening ? t('access.pressAKey') : (keyName ?? '–')}</kbd>
      </button>
    </li>
  );
}
