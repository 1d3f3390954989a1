import type { LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { type CommandId, describeShortcut, shortcutOf } from '#shared/commands/commands';
import { t } from '#shared/text/translate';
import { IS_MAC } from '../input/key-map';
import { nameOfCommand } from '../shell/commands';
import { useServices } from './shell-context';

interface ButtonStyle {
  /** Null leaves out the icon that a command has. */
  readonly icon?: LucideIcon | null;
  /** `never` leaves only the icon; `roomy` drops the label in a small window. */
  readonly showLabel?: 'always' | 'roomy' | 'never';
  readonly kind?: 'primary' | 'plain' | 'outlined';
}

interface ButtonProps extends ButtonStyle {
  readonly label: string;
  /** Shown in place of the label, where there is room for only a word of it. */
  readonly shortLabel?: string;
  readonly tooltip?: string;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  readonly onClick: () => unknown;
}

export function Button(props: ButtonProps): VNode {
  const { icon: Icon, label, showLabel = 'always', kind = 'plain' } = props;
  return (
    <button
      type="button"
      class={`button ${kind} label-${showLabel}`}
      aria-label={label}
      aria-pressed={props.pressed}
      title={props.tooltip ?? (showLabel === 'always' && !props.shortLabel ? undefined : label)}
      disabled={props.disabled}
      onClick={() => props.onClick()}
    >
      {Icon && <Icon size={18} aria-hidden />}
      {showLabel !== 'never' && <span>{props.shortLabel ?? label}</span>}
    </button>
  );
}

/** Gives the name of the key that a command has now. */
export function useKeyNames(): (command: Parameters<typeof shortcutOf>[0]) => string | undefined {
  const keys = useServices().preferences.get('keys');
  return (command) => {
    const shortcut = shortcutOf(command, keys);
    const name = shortcut && describeShortcut(shortcut, IS_MAC);
    // The bare name would read as the Home screen.
    return name === 'Home' ? t('hud.homeKey') : name;
  };
}

export function CommandButton({
  id,
  label,
  cost = t('assist.counts'),
  ...style
}: ButtonStyle & { id: CommandId; label?: string; cost?: string }): VNode {
  const { commands } = useServices();
  const command = commands.get(id);
  const text = label ?? nameOfCommand(command);
  const shortcut = useKeyNames()(command);
  return (
    <Button
      icon={command.icon}
      {...style}
      label={text}
      tooltip={[shortcut ? `${text} (${shortcut})` : text, command.assists && cost].filter(Boolean).join(' · ')}
      pressed={command.toggle ? commands.isChecked(id) : undefined}
      disabled={!commands.isEnabled(id)}
      onClick={() => commands.run(id)}
    />
  );
}
