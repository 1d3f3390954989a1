import type { Arrow } from '../game/steering';

/** Key positions, clockwise from up. On the number pad, 5 is down as well as 2. */
const KEYS = {
  arrows: [['ArrowUp'], ['ArrowRight'], ['ArrowDown'], ['ArrowLeft']],
  wasd: [['KeyW'], ['KeyD'], ['KeyS'], ['KeyA']],
  ijkl: [['KeyI'], ['KeyL'], ['KeyK'], ['KeyJ']],
  numpad: [['Numpad8'], ['Numpad6'], ['Numpad5', 'Numpad2'], ['Numpad4']],
};

export type KeySet = keyof typeof KEYS;
export const KEY_SETS = Object.keys(KEYS) as readonly KeySet[];

/** What one racer steers with: a set of keys, or the gamepad with that index. */
export type Controller = KeySet | number;

export function isPad(controller: Controller | undefined): controller is number {
  return typeof controller === 'number';
}

/** Whose key has that position (`KeyboardEvent.code`), and which arrow it is. */
export function racerKeyOf(code: string): { readonly keys: KeySet; readonly arrow: Arrow } | undefined {
  return KEY_SETS.map((keys) => ({ keys, arrow: KEYS[keys].findIndex((codes) => codes.includes(code)) })).find(
    ({ arrow }) => arrow >= 0,
  );
}
