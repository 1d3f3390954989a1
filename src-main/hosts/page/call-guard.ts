import type { Connection } from '#main/api/service';
import { MAX_CALL_BYTES, sizeOfRequest } from '#shared/ipc/call-size';
import type { Result } from '#shared/ipc/contract';

/** A limited number of bytes that callers reserve and later give back. */
export class Quota {
  constructor(private left: number) {}

  /** Returns false and reserves nothing if too little is left. */
  take(amount: number): boolean {
    if (amount > this.left) return false;
    this.left -= amount;
    return true;
  }

  giveBack(amount: number): void {
    this.left += amount;
  }
}

export const MAX_CALLS_AT_ONCE = 256;
const MAX_PENDING_BYTES = 4 * MAX_CALL_BYTES;

const TOO_LARGE: Result<never> = { ok: false, fault: { code: 'host.tooLarge', values: {} } };
const BUSY: Result<never> = { ok: false, fault: { code: 'host.busy', values: {} } };

/**
 * Limits the size of each call, and of all pending calls together. It runs before schema validation, because the
 * schemas visit every element of an array before they check its length.
 */
export class CallGuard {
  private readonly quota = new Quota(MAX_PENDING_BYTES);

  async pass(connection: Connection, channel: unknown, request: unknown): Promise<Result<unknown>> {
    const size = sizeOfRequest(request);
    if (size === undefined) return TOO_LARGE;
    // Every call counts as at least a minimum size, which also limits the number of pending calls.
    const share = Math.max(size, MAX_PENDING_BYTES / MAX_CALLS_AT_ONCE);
    if (!this.quota.take(share)) return BUSY;
    try {
      return await connection.handle(channel, request);
    } finally {
      this.quota.giveBack(share);
    }
  }
}
