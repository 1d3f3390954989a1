import { MAX_FAULT_LENGTH } from '../../src-shared/ipc/contract';
import type { Client } from './client';

/** Of one page load. A fault in every frame must not flood main. */
const MOST_REPORTS = 50;

/** Sends each of the page's uncaught errors to the log file, once. */
export function reportFaults(client: Client): void {
  const reported = new Set<string>();
  const report = (fault: unknown): void => {
    const text = String((fault instanceof Error && fault.stack) || fault).slice(0, MAX_FAULT_LENGTH);
    if (reported.has(text) || reported.size >= MOST_REPORTS) return;
    reported.add(text);
    client.tell('app.log', { text });
  };
  addEventListener('error', (event) => report(event.error ?? event.message));
  addEventListener('unhandledrejection', (event) => report(event.reason));
}
