import { execFileSync } from 'node:child_process';
import type { GamePage } from '#tests/support/game-page';

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function residentMiB(pid: number): number {
  return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024;
}

export function report(work: string, figure: string, met?: boolean): void {
  console.log(`${work.padEnd(58)} ${figure}${met === undefined ? '' : met ? '  met' : '  MISSED'}`);
}

/** The setting for reduced motion would also stop the camera from gliding. */
export async function switchAnimationOff(game: GamePage): Promise<void> {
  await game.button('Menu').click();
  await game.page.getByRole('menuitemcheckbox', { name: 'Show mazes being made' }).click();
}

export async function awaitSize(game: GamePage, side: number): Promise<void> {
  await game.page.getByTestId('size').getByText(`${side} × ${side}`, { exact: true }).waitFor({ timeout: 120_000 });
}
