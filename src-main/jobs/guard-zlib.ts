import zlib from 'node:zlib';
import type { StopLock } from './stop-lock';

/**
 * Node aborts the whole process if a worker is terminated while zlib sets up a stream ("close before init"). Libraries
 * call zlib too, so this wraps zlib's own functions in the lock, for this thread only.
 */
export function guardZlib(lock: StopLock): void {
  for (const [name, call] of Object.entries(zlib)) {
    if (!name.endsWith('Sync') || typeof call !== 'function') continue;
    Object.assign(zlib, { [name]: (...args: unknown[]): unknown => lock.hold(() => Reflect.apply(call, zlib, args)) });
  }
}
