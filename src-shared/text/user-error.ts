import type * as errors from './en/error';
import { type KeyOf, type TextValues, t } from './translate';

export type ErrorCode = KeyOf<typeof errors>;

/** An error as plain data, because an `Error` loses its fields when it is sent to another thread or process. */
export interface Fault {
  readonly code: ErrorCode;
  readonly values: TextValues;
}

/** A failure whose cause the user can be told, in their own language. */
export class UserError extends Error implements Fault {
  override readonly name = 'UserError';

  constructor(
    readonly code: ErrorCode,
    readonly values: TextValues = {},
  ) {
    super(t(`error.${code}`, values));
  }

  static fromFault(fault: Fault): UserError {
    return new UserError(fault.code, fault.values);
  }

  static wrap(error: unknown): UserError {
    if (error instanceof UserError) return error;
    if (error instanceof RangeError && /allocation failed/i.test(error.message)) return new UserError('outOfMemory');
    return new UserError('unexpected', { detail: error instanceof Error ? error.message : String(error) });
  }

  toFault(): Fault {
    return { code: this.code, values: this.values };
  }
}
