/** What follows a code's first word, in lower case. Messages turn hyphens into dashes, so any dash will do. */
export function codeInText(word: 'puzzle' | 'expedition', text: string): string | undefined {
  return new RegExp(`\\b${word}\\p{Pd}([a-z\\d]+(?:\\p{Pd}[a-z\\d]+)*)`, 'iu')
    .exec(text)?.[1]
    .replace(/\p{Pd}/gu, '-')
    .toLowerCase();
}
