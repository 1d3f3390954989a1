import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_NAME_LENGTH } from '#shared/ipc/records';
import { t } from '#shared/text/translate';
import { useShell } from './shell-context';

interface NameBoxProps {
  readonly label: string;
  readonly name: string;
  readonly placeholder: string;
  readonly onRename: (name: string) => Promise<void>;
}

/** A name that is edited in place. Enter, or leaving the box, saves the change. */
export function NameBox({ label, name, placeholder, onRename }: NameBoxProps): VNode {
  const [draft, setDraft] = useState<string>();
  const unsaved = useShell().outbox.saveError.value !== undefined && draft !== undefined;
  const commit = async (): Promise<void> => {
    if (draft !== undefined && draft.trim() !== name) await onRename(draft.trim());
    // From here on the box shows what is stored, which is the old name if the new one was refused.
    setDraft((latest) => (latest === draft ? undefined : latest));
  };
  return (
    <input
      type="text"
      class={unsaved ? 'name-box unsaved' : 'name-box'}
      aria-label={label}
      title={unsaved ? t('saving.notYet') : label}
      placeholder={placeholder}
      maxLength={MAX_NAME_LENGTH}
      spellcheck={false}
      value={draft ?? name}
      onInput={({ currentTarget }) => setDraft(currentTarget.value)}
      onBlur={commit}
      onKeyDown={({ key, isComposing, currentTarget }) => {
        // Esc and the level keys close the panel, and a removed input gets no blur event.
        if (!isComposing && /^(Enter|Escape|F\d+)$/.test(key)) currentTarget.blur();
      }}
    />
  );
}
