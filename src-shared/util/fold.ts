/** Folds letter case so that names can be compared. SQLite can do that only for ASCII. */
export function fold(text: string): string {
  // Upper-casing turns ß into SS. Lower-casing can give a final sigma, which is then replaced by the ordinary one.
  return text.normalize('NFKC').toLowerCase().toUpperCase().toLowerCase().replaceAll('ς', 'σ').normalize('NFKC');
}
