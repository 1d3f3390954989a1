/** The form in which names are compared. SQLite itself knows the letter case of ASCII only. */
export function fold(text: string): string {
  // Through upper case, ß meets ss. Lower case then picks one of two sigmas by its place in the word.
  return text.normalize('NFKC').toLowerCase().toUpperCase().toLowerCase().replaceAll('ς', 'σ').normalize('NFKC');
}
