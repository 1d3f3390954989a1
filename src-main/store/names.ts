import { MAX_NAME_LENGTH } from '#shared/ipc/records';
import { fold } from '#shared/util/fold';

/** A long name is cut instead of refused, since a file may give its maze a name of any length. */
export function tidyName(name: string): string {
  const characters = [...name.trim().slice(0, 2 * MAX_NAME_LENGTH)];
  return characters.slice(0, MAX_NAME_LENGTH).join('').trimEnd();
}

/** Sorts é with e, and 2 before 10. */
export function sortKey(name: string): string {
  return fold(name)
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{M}+/gu, '')
    .replace(/\d+/g, (digits) => digits.padStart(12, '0'));
}
