/** Finds a code such as "puzzle-12", and returns the part after the word. Any dash counts, as chat apps swap them. */
export function codeInText(word: 'puzzle' | 'expedition' | 'hunt', text: string): string | undefined {
  return new RegExp(`\\b${word}\\p{Pd}([a-z\\d]+(?:\\p{Pd}[a-z\\d]+)*)`, 'iu')
    .exec(text)?.[1]
    .replace(/\p{Pd}/gu, '-')
    .toLowerCase();
}
