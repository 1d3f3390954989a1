import { Check } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { CommandId } from '#shared/commands/commands';
import { ARROW_WAYS } from '../input/pad/spatial';
import { useKeyNames } from './button';
import { useEscape } from './hooks';
import { useShell } from './shell-context';

interface DropdownProps {
  /** The button's id, so that other code can open the menu. */
  readonly id?: string;
  readonly label: string;
  readonly face: ComponentChildren;
  /** Below the button and in line with its left or right side, or else above it. */
  readonly opens: 'left' | 'right' | 'up';
  /** Takes a letter that is typed while the menu is open, and the menu closes. */
  readonly onType?: (letter: string) => void;
  readonly children: ComponentChildren;
}

/** A button that opens a menu. */
export function Dropdown({ id, label, face, opens, onType, children }: DropdownProps): VNode {
  const [open, setOpen] = useState(false);
  return (
    <div class="dropdown">
      <button
        id={id}
        type="button"
        class="button plain"
        title={label}
        aria-haspopup="menu"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        {face}
      </button>
      {open && (
        <OpenMenu label={label} opens={opens} onType={onType} close={() => setOpen(false)}>
          {children}
        </OpenMenu>
      )}
    </div>
  );
}

function OpenMenu({
  label,
  opens,
  onType,
  close,
  children,
}: Omit<DropdownProps, 'face'> & { close: () => void }): VNode {
  const ref = useRef<HTMLDivElement>(null);
  useEscape(close);
  useLayoutEffect(() => ref.current?.focus(), []);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Tab' || /^F\d+$/.test(event.key)) close();
    if (onType && /^[\p{L}\p{N}]$/u.test(event.key) && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      close();
      onType(event.key);
    }
    const way = ARROW_WAYS[event.key];
    if (!way) return;
    const move = way.x + way.y;
    event.preventDefault();
    const items = [...(ref.current as HTMLElement).querySelectorAll<HTMLElement>('button:enabled')];
    const at = items.indexOf(document.activeElement as HTMLElement);
    items.at(at < 0 ? Math.min(move, 0) : (at + move) % items.length)?.focus();
  };
  const onClick = ({ target }: MouseEvent): void => {
    if ((target as Element).closest('[role=menuitem], [role=menuitemcheckbox]')) close();
  };
  return (
    <>
      <div
        ref={ref}
        class={`card menu ${opens}`}
        role="menu"
        aria-label={label}
        tabIndex={-1}
        onKeyDown={onKeyDown}
        onClick={onClick}
      >
        {children}
      </div>
      <div class="menu-shield" aria-hidden onMouseDown={close} />
    </>
  );
}

interface MenuItemProps {
  readonly id: CommandId;
  readonly children?: ComponentChildren;
}

export function MenuItem({ id, children }: MenuItemProps): VNode {
  const { commands } = useShell();
  const keyOf = useKeyNames();
  const command = commands.get(id);
  const checked = commands.isChecked(id);
  const role = command.toggle
    ? ({ role: 'menuitemcheckbox', 'aria-checked': checked } as const)
    : ({ role: 'menuitem' } as const);
  return (
    <button
      type="button"
      class="menu-item"
      {...role}
      disabled={!commands.isEnabled(id)}
      onClick={() => commands.run(id)}
    >
      {children ?? <span>{command.label()}</span>}
      {checked && <Check size={15} aria-hidden />}
      <kbd>{keyOf(command)}</kbd>
    </button>
  );
}
