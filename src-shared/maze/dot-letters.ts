import { UserError } from '../text/user-error';

/** Five rows of dots each. All dots of a letter touch side to side, so that one line can go round it. */
const LETTERS: Readonly<Record<string, string>> = {
  AА: '### #.# ### #.# #.#',
  BВ: '###. #.#. #### #..# ####',
  CС: '### #.. #.. #.. ###',
  D: '###. #.## #..# #.## ###.',
  EЕ: '### #.. ### #.. ###',
  F: '### #.. ### #.. #..',
  G: '#### #... #.## #..# ####',
  HН: '#.# #.# ### #.# #.#',
  IІ: '### .#. .#. .#. ###',
  J: '..# ..# ..# #.# ###',
  KК: '#..# #.## ###. #.## #..#',
  L: '#.. #.. #.. #.. ###',
  MМ: '##.## ##### #.#.# #...# #...#',
  N: '##..# ###.# #.#.# #.### #..##',
  OО0: '### #.# #.# #.# ###',
  PР: '### #.# ### #.. #..',
  Q: '####. #..#. #..#. #.##. #####',
  R: '#### #..# #### #.#. #.##',
  S5: '### #.. ### ..# ###',
  TТ: '### .#. .#. .#. .#.',
  U: '#.# #.# #.# #.# ###',
  V: '#...# #...# ##.## .###. ..#..',
  W: '#...# #...# #.#.# ##### ##.##',
  XХ: '#...# ##.## .###. ##.## #...#',
  Y: '#.# #.# ### .#. .#.',
  Z: '#### ..## .##. ##.. ####',
  Б6: '### #.. ### #.# ###',
  ГҐ: '### #.. #.. #.. #..',
  Д: '.###. .#.#. .#.#. ##### #...#',
  Є: '#### #... ###. #... ####',
  Ж: '#.#.# #.#.# ##### #.#.# #.#.#',
  З3: '### ..# ### ..# ###',
  И: '#..## #.### #.#.# ###.# ##..#',
  Л: '.### .#.# .#.# .#.# ##.#',
  П: '### #.# #.# #.# #.#',
  У: '#.# #.# ### ..# ###',
  Ф: '##### #.#.# ##### ..#.. ..#..',
  Ц: '#.#. #.#. #.#. #### ...#',
  Ч4: '#.# #.# ### ..# ..#',
  Ш: '#.#.# #.#.# #.#.# #.#.# #####',
  Щ: '#.#.#. #.#.#. #.#.#. ###### .....#',
  Ъ: '##.. .#.. .### .#.# .###',
  Ь: '#.. #.. ### #.# ###',
  Э: '#### ...# .### ...# ####',
  Ю: '#.### #.#.# ###.# #.#.# #.###',
  Я: '#### #..# #### .#.# ##.#',
  '|': '# # # # #',
  1: '##. .#. .#. .#. ###',
  2: '### ..# ### #.. ###',
  7: '### ..# ..# ..# ..#',
  8: '### #.# ### #.# ###',
  9: '### #.# ### ..# ###',
  '♥❤': '##.## ##### ##### .###. ..#..',
};
/** Only a phrase has these. In a name, dashes and apostrophes are spaces. */
const PUNCTUATION: Readonly<Record<string, string>> = {
  '&': '.###.. .#.#.. ####.# #..### ####.#',
  '!': '# # # . #',
  '¡': '# . # # #',
  '?': '### ..# .## ... .#.',
  '¿': '.#. ... ##. #.. ###',
  '.': '. . . . #',
  '…': '..... ..... ..... ..... #.#.#',
  ',': '.. .. .. .# ##',
  ':': '. # . # .',
  ';': '.. .# .. .# ##',
  '"“”„«»': '#.# #.# ... ... ...',
  '+': '... .#. ### .#. ...',
  '=': '... ### ... ### ...',
  '(': '## #. #. #. ##',
  ')': '## .# .# .# ##',
  '/': '..# .## .#. ##. #..',
  '#': '.#.#. ##### .#.#. ##### .#.#.',
};
const DASH = '.. .. ## .. ..';
const APOSTROPHE = '# # . . .';
/** What lies over a letter, by its combining sign. Any other accent is one dot. */
const ACCENTS: Readonly<Record<string, string>> = {
  '\u0308': '#.#',
  '\u0306': '###',
  '\u0303': '###',
  '\u0304': '###',
};
const STAND_INS: Readonly<Record<string, string>> = { Ł: 'L', Ø: 'O', Đ: 'D', Ы: 'Ь|' };
const BLANK = ['.', '.', '.', '.', '.'];
export const LETTER_ROWS = BLANK.length;

export interface DotLetter {
  /** A space has no dots. */
  readonly rows: readonly string[];
  readonly accent?: string;
}

/** In capitals. Throws for a letter that has no shape. */
export function dotLettersOf(text: string, withPunctuation = false): DotLetter[] {
  const signs = text
    .trim()
    .toUpperCase()
    .replace(/[ŁØĐЫ]/g, (letter) => STAND_INS[letter])
    .normalize('NFD');
  return [...signs.matchAll(/(\P{M})([\u0300-\u030f])?\p{M}*/gu)].map(([, letter, sign]) => {
    const rows = (shapeIn(LETTERS, letter) ?? (withPunctuation ? markFor(letter) : undefined))?.split(' ');
    if (!rows && !/[\s\p{Pd}'’]/u.test(letter)) throw new UserError('recipe.noLetter', { letter });
    return { rows: rows ?? BLANK, accent: sign && (ACCENTS[sign] ?? '#') };
  });
}

export function hasPunctuation(text: string): boolean {
  return [...text].some((sign) => shapeIn(PUNCTUATION, sign));
}

/** The letter's rows under two more: one for its accent, and an empty one. */
export function rowsWithAccent({ rows, accent = '' }: DotLetter): string[] {
  const [{ length }] = rows;
  const over = accent
    .padStart((length + accent.length) >> 1, '.')
    .padEnd(length, '.')
    .slice(0, length);
  return [over, '.'.repeat(length), ...rows];
}

function markFor(sign: string): string | undefined {
  if (/\p{Pd}/u.test(sign)) return DASH;
  return /['‘’ʼ]/.test(sign) ? APOSTROPHE : shapeIn(PUNCTUATION, sign);
}

function shapeIn(shapes: Readonly<Record<string, string>>, sign: string): string | undefined {
  return Object.entries(shapes).find(([alike]) => alike.includes(sign))?.[1];
}
