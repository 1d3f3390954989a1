import { t } from '#shared/text/translate';
import { type ErrorCode, UserError } from '#shared/text/user-error';
import type * as Api from './api';

type Code = Api.MazeError['code'];

/** The console words these with its flags. */
const ABOUT_SIZE: readonly ErrorCode[] = ['usage.noSize', 'usage.halfSize', 'usage.radius'];

/** Callers get a few codes that can stay for good, rather than the program's hundreds, which follow its texts. */
export class MazeError extends Error {
  override readonly name = 'MazeError';

  constructor(
    readonly code: Code,
    message: string,
  ) {
    super(message);
  }
}

/** A refusal as the library throws it. Any other error is a fault, and stays as it is. */
export function published(error: unknown, code: Code): unknown {
  if (!(error instanceof UserError)) return error;
  return new MazeError(code, ABOUT_SIZE.includes(error.code) ? t('error.library.size') : error.message);
}

/** Does work whose refusals are all due to its arguments. */
export function checked<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw published(error, 'bad-argument');
  }
}
