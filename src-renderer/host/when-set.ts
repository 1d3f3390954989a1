import type { ReadonlySignal } from '@preact/signals';

/** Resolves once the signal has a value, or `otherwise` has resolved. */
export async function whenSet(watched: ReadonlySignal<object | undefined>, otherwise: Promise<unknown>): Promise<void> {
  let stopWatching = (): void => undefined;
  const set = new Promise<void>((resolve) => {
    stopWatching = watched.subscribe((value) => value && resolve());
  });
  await Promise.race([otherwise, set]);
  stopWatching();
}
