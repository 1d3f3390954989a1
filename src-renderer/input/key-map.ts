import { COMMANDS, type Command } from '../../src-shared/commands/commands';
import { Direction } from '../../src-shared/maze/direction';

export const IS_MAC = /Mac/.test(navigator.platform);

const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowUp: Direction.North,
  ArrowRight: Direction.East,
  ArrowDown: Direction.South,
  ArrowLeft: Direction.West,
};
const LETTER_ARROWS: Readonly<Record<string, Direction>> = {
  KeyW: Direction.North,
  KeyD: Direction.East,
  KeyS: Direction.South,
  KeyA: Direction.West,
};
/** Characters that mean the same command wherever a layout puts them, with Shift or without. */
const SYMBOLS: Readonly<Record<string, string>> = {
  '+': 'Equal',
  '=': 'Equal',
  '-': 'Minus',
  '?': 'Slash',
  '/': 'Slash',
};

/** Arrows by name, which takes in the number pad; WASD by position, on any layout. */
export function directionOf({ key, code }: KeyboardEvent): Direction | undefined {
  return ARROWS[key] ?? LETTER_ARROWS[code];
}

export function commandOf(event: KeyboardEvent): Command | undefined {
  if (event.altKey) return undefined;
  const code = codeOf(event);
  const mod = IS_MAC ? event.metaKey : event.ctrlKey;
  return COMMANDS.find(({ shortcut }) => {
    if (shortcut?.code !== code || Boolean(shortcut.mod) !== mod) return false;
    return !mod || Boolean(shortcut.shift) === event.shiftKey;
  });
}

/** A Latin letter is the letter on the key. In any other script, its position stands in. */
function codeOf({ key, code }: KeyboardEvent): string {
  if (/^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`;
  if (/^\d$/.test(key)) return `Digit${key}`;
  return SYMBOLS[key] ?? (key === 'Home' ? key : code);
}
