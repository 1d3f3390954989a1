import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { ARROW_WAYS } from '#renderer/input/pad/spatial';
import { CommandSearch } from '#renderer/shell/command-search';
import type { Command } from '#renderer/shell/commands';
import { useKeyNames } from '#renderer/widgets/button.tsx';
import { Dialog } from '#renderer/widgets/dialog.tsx';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';
import './search-dialog.css';

const LIST_ID = 'found-commands';

/** With nothing typed it lists every command, so that a mouse or a gamepad alone reaches them all. */
export function SearchDialog(): VNode {
  const { commands, panels } = useApp();
  const keyOf = useKeyNames();
  const search = useMemo(() => new CommandSearch(commands.all.filter(({ id }) => id !== 'search')), [commands]);
  const [query, setQuery] = useState(panels.subjects.search ?? '');
  const box = useRef<HTMLInputElement>(null);
  // A dialog selects the text of its first field, which the next letter would then replace.
  useLayoutEffect(() => box.current?.setSelectionRange(query.length, query.length), []);
  const [chosenAt, setChosenAt] = useState(0);
  const found = useMemo(() => search.find(query), [search, query]);
  const chosen = found.at(chosenAt);
  useLayoutEffect(() => {
    if (chosen) document.getElementById(idOf(chosen))?.scrollIntoView({ block: 'nearest' });
  }, [chosen]);

  const run = ({ id }: Command): void => {
    if (!commands.isEnabled(id)) return;
    panels.closeDialog();
    void commands.run(id);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const move = ARROW_WAYS[event.key]?.y;
    if (!chosen || event.isComposing || (!move && event.key !== 'Enter')) return;
    event.preventDefault();
    if (move) setChosenAt((chosenAt + move + found.length) % found.length);
    else if (!event.repeat) run(chosen);
  };
  return (
    <Dialog title={t('search.title')}>
      <input
        ref={box}
        type="text"
        role="combobox"
        aria-label={t('search.title')}
        aria-controls={LIST_ID}
        aria-expanded={found.length > 0}
        aria-activedescendant={chosen && idOf(chosen)}
        placeholder={t('search.example')}
        autocomplete="off"
        spellcheck={false}
        value={query}
        onInput={({ currentTarget }) => {
          setQuery(currentTarget.value);
          setChosenAt(0);
        }}
        onKeyDown={onKeyDown}
      />
      <div class="found-commands">
        <div id={LIST_ID} role="listbox" aria-label={t('help.commands')} hidden={found.length === 0}>
          {found.map((command, at) => (
            <button
              key={command.id}
              id={idOf(command)}
              type="button"
              class="menu-item"
              role="option"
              aria-selected={command === chosen}
              aria-disabled={!commands.isEnabled(command.id)}
              onFocus={() => setChosenAt(at)}
              onClick={() => run(command)}
            >
              <span>{command.label()}</span>
              <State command={command} />
              <kbd>{keyOf(command)}</kbd>
            </button>
          ))}
        </div>
        <p class="muted" role="status">
          {found.length === 0 && t('search.nothing')}
        </p>
      </div>
    </Dialog>
  );
}

function State({ command: { id, toggle } }: { command: Command }): VNode | null {
  const { commands } = useApp();
  if (!commands.isEnabled(id)) return <small>{t('search.notNow')}</small>;
  // This dialog itself has paused the game.
  return toggle && id !== 'pause' ? <small>{t(commands.isChecked(id) ? 'on' : 'off')}</small> : null;
}

function idOf({ id }: Command): string {
  return `command-${id}`;
}
