import { UserError } from '../../src-shared/text/user-error';
import { systemCode } from '../files/system-error';

const CAUSES = [
  ['full', /^(SQLITE_FULL|SQLITE_IOERR_SHMSIZE|ENOSPC|EDQUOT)/],
  ['readOnly', /^(SQLITE_READONLY|SQLITE_CANTOPEN|SQLITE_PERM|EROFS|EACCES|EPERM|EEXIST|ENOTDIR)/],
  ['busy', /^(SQLITE_BUSY|SQLITE_LOCKED)/],
  ['damaged', /^(SQLITE_CORRUPT|SQLITE_NOTADB)/],
] as const;

export function causeOf(error: unknown): (typeof CAUSES)[number][0] | 'other' {
  const code = systemCode(error) ?? '';
  return CAUSES.find(([, codes]) => codes.test(code))?.[0] ?? 'other';
}

export function cannotSave(error: unknown, folder: string): UserError {
  if (error instanceof UserError) return error;
  const detail = systemCode(error) ?? String(error);
  return new UserError(`store.cannotSave.${causeOf(error)}`, { folder, detail });
}

export function cannotRead(error: unknown): UserError {
  const detail = systemCode(error);
  return detail === undefined ? UserError.wrap(error) : new UserError('store.unreadable', { detail });
}
