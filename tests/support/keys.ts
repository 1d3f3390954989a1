import type { CDPSession, Page } from 'playwright-core';

const ARROW_CODES = ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'];
const sessions = new WeakMap<Page, CDPSession>();

/** An arrow's press and release go out together. One after the other on a busy machine, they would make a held key. */
export async function tap(page: Page, chord: string): Promise<void> {
  const key = ARROW_CODES.find((code) => chord.endsWith(code));
  if (!key) return page.keyboard.press(chord);
  const devtools = await devtoolsOf(page);
  const modifiers = (chord.includes('Control+') ? 2 : 0) + (chord.includes('Shift+') ? 8 : 0);
  const event = { ...eventOf(key), modifiers };
  await Promise.all([
    devtools.send('Input.dispatchKeyEvent', { ...event, type: 'rawKeyDown' }),
    devtools.send('Input.dispatchKeyEvent', { ...event, type: 'keyUp' }),
  ]);
}

/** Presses arrows together and lets them go. They are given as directions, clockwise from up. */
export async function tapTogether(page: Page, arrows: readonly number[]): Promise<void> {
  const devtools = await devtoolsOf(page);
  const events = arrows.map((arrow) => eventOf(ARROW_CODES[(arrow + 1) % 4]));
  await Promise.all(
    (['rawKeyDown', 'keyUp'] as const).flatMap((type) =>
      events.map((event) => devtools.send('Input.dispatchKeyEvent', { ...event, type })),
    ),
  );
}

export async function devtoolsOf(page: Page): Promise<CDPSession> {
  const devtools = sessions.get(page) ?? (await page.context().newCDPSession(page));
  sessions.set(page, devtools);
  return devtools;
}

function eventOf(key: string) {
  return { key, code: key, windowsVirtualKeyCode: 37 + ARROW_CODES.indexOf(key) };
}
