import type { CDPSession, Page } from 'playwright-core';

const ARROW_CODES = ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'];
const sessions = new WeakMap<Page, CDPSession>();

/** An arrow's press and release go out together. One after the other on a busy machine, they would make a held key. */
export async function tap(page: Page, chord: string): Promise<void> {
  const key = ARROW_CODES.find((code) => chord.endsWith(code));
  if (!key) return page.keyboard.press(chord);
  const devtools = sessions.get(page) ?? (await page.context().newCDPSession(page));
  sessions.set(page, devtools);
  const modifiers = (chord.includes('Control+') ? 2 : 0) + (chord.includes('Shift+') ? 8 : 0);
  const event = { key, code: key, modifiers, windowsVirtualKeyCode: 37 + ARROW_CODES.indexOf(key) };
  await Promise.all([
    devtools.send('Input.dispatchKeyEvent', { ...event, type: 'rawKeyDown' }),
    devtools.send('Input.dispatchKeyEvent', { ...event, type: 'keyUp' }),
  ]);
}
