import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { tap } from '#tests/support/keys';

export async function expectShown(page: Page, handle: string, text: RegExp): Promise<void> {
  await expect.poll(() => page.getByTestId(handle).allTextContents()).toEqual([expect.stringMatching(text)]);
}

/** Plays SMALL_MAZE to its end with real keys. */
export async function playSmallMaze(page: Page): Promise<void> {
  await expectShown(page, 'size', /3 × 2/);
  await tap(page, 'ArrowRight');
  await expectShown(page, 'health', /90/);
  await tap(page, 'ArrowDown');
  await expectShown(page, 'health', /65/);
  await tap(page, 'ArrowRight');
  await expect.poll(() => page.getByTestId('outcome').getAttribute('data-result')).toBe('won');
  await expectShown(page, 'steps', /3/);
}
