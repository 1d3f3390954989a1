import type { Connection } from '#main/api/service';
import { MAX_CALL_BYTES, sizeOfRequest } from '#shared/ipc/call-size';
import type { Result } from '#shared/ipc/contract';

/** A fixed amount of something, which borrowers take and give back. */
export class Allowance {
  constructor(private left: number) {}

  /** False, with nothing taken, if there is not that much. */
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
const ROOM = 4 * MAX_CALL_BYTES;

const TOO_LARGE: Result<never> = { ok: false, fault: { code: 'host.tooLarge', values: {} } };
const BUSY: Result<never> = { ok: false, fault: { code: 'host.busy', values: {} } };

/**
 * Bounds each call, and all unanswered calls of a host together. It comes before the schemas, which go through every
 * element of an array before they look at its length.
 */
export class CallGuard {
  private readonly room = new Allowance(ROOM);

  async pass(connection: Connection, channel: unknown, request: unknown): Promise<Result<unknown>> {
    const size = sizeOfRequest(request);
    if (size === undefined) return TOO_LARGE;
    // However small, a call takes its share, which bounds their number too.
    const share = Math.max(size, ROOM / MAX_CALLS_AT_ONCE);
    if (!this.room.take(share)) return BUSY;
    try {
      return await connection.handle(channel, request);
    } finally {
      this.room.giveBack(share);
    }
  }
}
