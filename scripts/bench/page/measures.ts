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

/** Reports a time and its ratio to another time of the same run, if that could be measured. */
export function reportRatio(
  work: string,
  ms: number,
  against: string,
  otherMs: number | undefined,
  most: number,
): void {
  const ratio = otherMs && `, ${against} ${otherMs.toFixed(1)} ms: ${(ms / otherMs).toFixed(2)}x (at most ${most}x)`;
  report(work, `${ms.toFixed(1)} ms${ratio ?? ''}`, otherMs ? ms <= most * otherMs : undefined);
}

/** A script for the page that counts the frames between an event and the first change in an area of the board. */
export function framesToChange(eventType: string, area: string): string {
  return `window.measured = new Promise((resolve) => addEventListener('${eventType}', async (event) => {
    const look = () => document.querySelector('.maze').getContext('2d').getImageData(${area}).data.join();
    const before = look();
    let frames = 0;
    do { await probes.nextFrame(); frames++; } while (look() === before && frames < 30);
    resolve(frames);
  }, { once: true })); 0`;
}

/** Uses the menu item, because the reduced motion setting would also stop the camera from gliding. */
export async function switchAnimationOff(game: GamePage): Promise<void> {
  await game.choose('Show mazes being made');
}

export async function awaitSize(game: GamePage, side: number): Promise<void> {
  await game.page.getByTestId('size').getByText(`${side} × ${side}`, { exact: true }).waitFor({ timeout: 120_000 });
}
