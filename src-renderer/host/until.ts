import { effect } from '@preact/signals';

/** Resolves once a condition that reads signals is true, or once `otherwise` has resolved. */
export async function until(isTrue: () => boolean, ...otherwise: Promise<unknown>[]): Promise<void> {
  let stopWatching = (): void => undefined;
  const met = new Promise<void>((resolve) => {
    stopWatching = effect(() => void (isTrue() && resolve()));
  });
  await Promise.race([...otherwise, met]);
  stopWatching();
}
