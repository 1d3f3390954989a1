/** Controls, invisible marks that can reorder a line, and every blank but the plain space. */
const UNPRINTABLE = /(?! )[\p{C}\p{Z}]/gu;

/** Replaces control and invisible characters with `<U+XXXX>`, so that untrusted text is safe in a message. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => {
    const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase();
    return `<U+${code.padStart(4, '0')}>`;
  });
}
