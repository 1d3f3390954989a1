import { MAX_NAME_LENGTH } from '../../src-shared/ipc/records';

/** Cut, and not refused: a file may give its maze a name of any length. */
export function tidyName(name: string): string {
  const characters = [...name.trim().slice(0, 2 * MAX_NAME_LENGTH)];
  return characters.slice(0, MAX_NAME_LENGTH).join('').trimEnd();
}

/** The form in which names are compared. SQLite itself knows the letter case of ASCII only. */
export function fold(text: string): string {
  // Through upper case, ß meets ss. Lower case then picks one of two sigmas by its place in the word.
  return text.normalize('NFKC').toLowerCase().toUpperCase().toLowerCase().replaceAll('ς', 'σ').normalize('NFKC');
}

/** Sorts é with e, and 2 before 10. */
export function sortKey(name: string): string {
  return fold(name)
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{M}+/gu, '')
    .replace(/\d+/g, (digits) => digits.padStart(12, '0'));
}
