import { isKeptByMacOs, isSameKey, type KeyBindings, type Shortcut, shortcutOf } from '#shared/commands/commands';
import { Arrow, type Steering } from '#shared/game/steering';
import type { Direction } from '#shared/grid/grid';
import { Cardinal } from '#shared/grid/square/cardinals';
import { t } from '#shared/text/translate';
import type { Command } from '../shell/commands';

export const IS_MAC = /Mac/.test(navigator.platform);

/** Matched by name, which includes the number pad. They cannot be rebound. */
const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowUp: Cardinal.North,
  ArrowRight: Cardinal.East,
  ArrowDown: Cardinal.South,
  ArrowLeft: Cardinal.West,
};

/** Matched by position, so Num Lock makes no difference. They are moves only on grids with diagonals. */
const NUMBER_PAD: Readonly<Record<string, Arrow>> = {
  Numpad8: Arrow.Up,
  Numpad9: Arrow.UpRight,
  Numpad6: Arrow.Right,
  Numpad3: Arrow.DownRight,
  Numpad2: Arrow.Down,
  Numpad1: Arrow.DownLeft,
  Numpad4: Arrow.Left,
  Numpad7: Arrow.UpLeft,
};
const STAIRS: Readonly<Record<string, Arrow>> = { PageUp: Arrow.Upstairs, PageDown: Arrow.Downstairs };

/** A command or a move. */
export type Bindable = Pick<Command, 'label' | 'shortcut'> & { readonly id: string };

/** The second set of movement keys. They are matched by position, on any layout. */
export const MOVES: readonly Bindable[] = (['north', 'east', 'south', 'west'] as const).map((id, at) => ({
  id,
  label: () => t(`access.move.${id}`),
  shortcut: { code: `Key${'WDSA'[at]}`, name: 'WDSA'[at] },
}));

/** Characters that mean the same command wherever a layout puts them, with Shift or without. */
const SYMBOLS: Readonly<Record<string, string>> = {
  '+': 'Equal',
  '=': 'Equal',
  '-': 'Minus',
  '.': 'Period',
  '?': 'Slash',
  '/': 'Slash',
};
/** Panels need these keys, so they cannot be bound. */
const RESERVED = ['Escape', 'Tab', 'Enter', ' ', 'Shift', 'Control', 'Alt', 'Meta', 'Dead'];

export function arrowOfKey(
  event: KeyboardEvent,
  keys: KeyBindings,
  commands: readonly Command[],
  steering?: Pick<Steering, 'hasDiagonals' | 'hasStairs'>,
): Arrow | undefined {
  const { key, code } = event;
  const move = MOVES.findIndex((candidate) => shortcutOf(candidate, keys)?.code === code);
  const plain = ARROWS[key] ?? (move < 0 ? undefined : move);
  // A key that the player has bound keeps its meaning.
  if (plain !== undefined || Object.hasOwn(keys, commandOf(event, keys, commands)?.id ?? '')) return plain;
  return (steering?.hasDiagonals ? NUMBER_PAD[code] : undefined) ?? (steering?.hasStairs ? STAIRS[key] : undefined);
}

/** The command's shortcut is replaced with the pressed key. */
export function commandOf(event: KeyboardEvent, keys: KeyBindings, commands: readonly Command[]): Command | undefined {
  if (event.altKey) return undefined;
  const pressed = pressOf(event);
  const match = commands.find((candidate) => isSameKey(shortcutOf(candidate, keys), pressed));
  // The usual undo and redo shortcuts work too.
  const usual = pressed.mod && pressed.code === 'KeyZ' ? (pressed.shift ? 'redo' : 'undo') : undefined;
  const command = match ?? commands.find(({ id }) => id === usual);
  return command && { ...command, shortcut: pressed };
}

export interface Rebinding {
  readonly keys: KeyBindings;
  /** The commands and moves that lose their key. */
  readonly losers: readonly Bindable[];
}

/** Works out the result of binding the key. Returns undefined if it cannot be bound. */
export function rebind(
  keys: KeyBindings,
  commands: readonly Command[],
  id: string,
  event: KeyboardEvent,
): Rebinding | undefined {
  if (RESERVED.includes(event.key) || event.key in ARROWS || event.altKey || !event.code) return undefined;
  const pressed = pressOf(event);
  // These zoom the interface.
  if (pressed.mod && ['Equal', 'Minus', 'Digit0'].includes(pressed.code)) return undefined;
  if (IS_MAC && isKeptByMacOs(pressed)) return undefined;
  const byPosition: Shortcut = { code: event.code, name: pressed.name };
  const isMove = (target: { id: string }): boolean => MOVES.some((move) => move.id === target.id);
  const shortcut = isMove({ id }) ? byPosition : pressed;
  const losers = [...MOVES, ...commands].filter((other) => {
    const rival = shortcut.mod ? shortcut : isMove(other) ? byPosition : { ...pressed, mod: false };
    return other.id !== id && isSameKey(shortcutOf(other, keys), rival);
  });
  return { keys: { ...keys, ...Object.fromEntries(losers.map((loser) => [loser.id, null])), [id]: shortcut }, losers };
}

function pressOf(event: KeyboardEvent): Shortcut {
  const mod = IS_MAC ? event.metaKey : event.ctrlKey;
  const name = event.key.length === 1 ? event.key.toUpperCase() : event.key;
  return { code: codeOf(event), name, mod, shift: mod && event.shiftKey };
}

/** A Latin letter is matched by name, and a letter of any other script by position. */
function codeOf({ key, code }: KeyboardEvent): string {
  if (/^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`;
  if (/^\d$/.test(key)) return `Digit${key}`;
  return SYMBOLS[key] ?? (key === 'Home' ? key : code);
}
