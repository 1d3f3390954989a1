import { UserError } from '../text/user-error';
import { BOOK_LIMITS } from './book';

export const ART_EXTENSIONS: readonly string[] = ['.png', '.jpg', '.jpeg', '.svg', '.webp', '.gif', '.bmp'];

/**
 * The pictures among those files, in the order in which a file manager shows them. Hidden files are left out, such as
 * the `._cat.png` that macOS writes beside `cat.png`. Throws if there are too many for a book.
 */
export function artAmong<File extends { readonly name: string }>(files: readonly File[]): File[] {
  const art = files.filter(
    ({ name }) => !name.startsWith('.') && ART_EXTENSIONS.some((ending) => name.toLowerCase().endsWith(ending)),
  );
  checkArtCount(art.length);
  return art.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
}

export function checkArtCount(count: number): void {
  if (count > BOOK_LIMITS.art.count) throw new UserError('book.muchArt', { count, limit: BOOK_LIMITS.art.count });
}
