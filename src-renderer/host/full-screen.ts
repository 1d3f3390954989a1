import type { Client } from './client';

declare global {
  interface Navigator {
    /** Only in Chromium. */
    readonly keyboard?: { lock(codes: string[]): Promise<void> };
  }
}

export async function toggleFullScreen(client: Client): Promise<unknown> {
  if (client.host === 'electron') return client.call('app.toggleFullScreen', {});
  if (document.fullscreenElement) return document.exitFullscreen();
  await document.documentElement.requestFullscreen();
  // Otherwise Esc would leave full screen instead of closing the open panel.
  return navigator.keyboard?.lock(['Escape']).catch(() => undefined);
}

/** Resolves to false if the window did not fill the screen. */
export async function leaveFullScreen(client: Client): Promise<boolean> {
  if (client.host === 'electron') return client.call('app.leaveFullScreen', {});
  if (!document.fullscreenElement) return false;
  await document.exitFullscreen();
  return true;
}
