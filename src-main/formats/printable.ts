/** Controls, invisible marks that can reorder a line, and every blank but the plain space. */
const UNPRINTABLE = /(?! )[\p{C}\p{Z}]/gu;

/** Spells out what a terminal would obey or hide, so that text from outside can stand in a message. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => {
    const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase();
    return `<U+${code.padStart(4, '0')}>`;
  });
}
