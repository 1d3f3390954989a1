import { t } from '#shared/text/translate';
import { type ErrorCode, UserError } from '#shared/text/user-error';
import type * as Api from './api';

type Code = Api.MazeError['code'];

/** The texts of these errors name console flags, so the library uses a text of its own. */
const SIZE_ERRORS: readonly ErrorCode[] = ['usage.noSize', 'usage.halfSize', 'usage.radius'];

/** The library's error. It has a few stable codes, because the hundreds of internal codes change with the texts. */
export class MazeError extends Error {
  override readonly name = 'MazeError';

  constructor(
    readonly code: Code,
    message: string,
  ) {
    super(message);
  }
}

/** Converts a `UserError` to a `MazeError`. Any other error is a bug and is returned unchanged. */
export function toMazeError(error: unknown, code: Code): unknown {
  if (!(error instanceof UserError)) return error;
  return new MazeError(code, SIZE_ERRORS.includes(error.code) ? t('error.library.size') : error.message);
}

/** Runs `work` and reports any `UserError` from it as a bad argument. */
export function withArgumentErrors<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw toMazeError(error, 'bad-argument');
  }
}
