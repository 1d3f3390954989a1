import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_NAME_LENGTH } from '../../../src-shared/ipc/records';

interface NameBoxProps {
  readonly label: string;
  readonly name: string;
  readonly placeholder: string;
  readonly onRename: (name: string) => unknown;
}

/** A name that is edited where it stands. Enter, or leaving the box, keeps the change. */
export function NameBox({ label, name, placeholder, onRename }: NameBoxProps): VNode {
  const [draft, setDraft] = useState<string>();
  const commit = (): void => {
    if (draft !== undefined && draft.trim() !== name) onRename(draft.trim());
  };
  return (
    <input
      type="text"
      class="name-box"
      aria-label={label}
      title={label}
      placeholder={placeholder}
      maxLength={MAX_NAME_LENGTH}
      spellcheck={false}
      value={draft ?? name}
      onInput={({ currentTarget }) => setDraft(currentTarget.value)}
      onBlur={commit}
      onKeyDown={({ key, isComposing, currentTarget }) => {
        // Esc and the level keys close the panel, and a box that is taken away is not told that it lost the focus.
        if (!isComposing && /^(Enter|Escape|F\d+)$/.test(key)) currentTarget.blur();
      }}
    />
  );
}
