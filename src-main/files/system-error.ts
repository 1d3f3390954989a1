import { getSystemErrorMap } from 'node:util';
import { type ErrorCode, UserError } from '#shared/text/user-error';

type Causes = Readonly<Record<string, ErrorCode | undefined>>;

const COMMON_CAUSES: Causes = {
  EIO: 'file.device',
  ESTALE: 'file.device',
  ETIMEDOUT: 'file.device',
  ENOTCONN: 'file.device',
  EHOSTDOWN: 'file.device',
  ENXIO: 'file.notAFile',
  ENODEV: 'file.notAFile',
  EMFILE: 'file.tooManyOpen',
  ENFILE: 'file.tooManyOpen',
};

const READ_CAUSES: Causes = {
  ...COMMON_CAUSES,
  ELOOP: 'file.read.linkLoop',
  ENAMETOOLONG: 'file.read.longName',
  EBUSY: 'file.read.busy',
  ENOENT: 'file.read.missing',
  ENOTDIR: 'file.read.missing',
  EISDIR: 'file.read.folder',
  EACCES: 'file.read.denied',
  EPERM: 'file.read.denied',
};

const WRITE_CAUSES: Causes = {
  ...COMMON_CAUSES,
  ELOOP: 'file.write.linkLoop',
  ETXTBSY: 'file.write.busy',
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

/** Returns the operating system's error code, such as `ENOENT`. */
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
  if (code === undefined) return UserError.wrap(error);
  // Rare errors have no text of ours, so add the system's description to the code.
  const words = [...getSystemErrorMap().values()].find(([known]) => known === code)?.[1];
  return new UserError(causes[code] ?? otherwise, { name, detail: words ? `${code}: ${words}` : code });
}
