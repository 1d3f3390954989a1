import { type ErrorCode, UserError } from '../../src-shared/text/user-error';

type Causes = Readonly<Record<string, ErrorCode | undefined>>;

const READ_CAUSES: Causes = {
  ENOENT: 'file.read.missing',
  ENOTDIR: 'file.read.missing',
  EISDIR: 'file.read.folder',
  EACCES: 'file.read.denied',
  EPERM: 'file.read.denied',
};

const WRITE_CAUSES: Causes = {
  ENOSPC: 'file.write.noSpace',
  EDQUOT: 'file.write.noSpace',
  EACCES: 'file.write.denied',
  EPERM: 'file.write.denied',
  EROFS: 'file.write.readOnlyDisk',
  ENOENT: 'file.write.missingFolder',
  ENOTDIR: 'file.write.missingFolder',
  EISDIR: 'file.write.folder',
  ENAMETOOLONG: 'file.write.longName',
  EFBIG: 'file.write.tooBig',
  EBUSY: 'file.write.busy',
  EPIPE: 'file.write.closedPipe',
  ECONNRESET: 'file.write.closedPipe',
};

/** The name that the system gives a failure, such as `ENOENT`. */
export function systemCode(error: unknown): string | undefined {
  const code = (error as NodeJS.ErrnoException | undefined)?.code;
  return error instanceof UserError || typeof code !== 'string' ? undefined : code;
}

export function readFailure(error: unknown, name: string): UserError {
  return explain(error, name, READ_CAUSES, 'file.read.failed');
}

export function writeFailure(error: unknown, name: string): UserError {
  return explain(error, name, WRITE_CAUSES, 'file.write.failed');
}

function explain(error: unknown, name: string, causes: Causes, otherwise: ErrorCode): UserError {
  const code = systemCode(error);
  return code === undefined ? UserError.wrap(error) : new UserError(causes[code] ?? otherwise, { name, detail: code });
}
