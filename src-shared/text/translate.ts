import { createInstance } from 'i18next';
import * as en from './en';
import { type Language, localeFormatsOf } from './languages';

type WithoutPlural<Key> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key;

/** The dotted paths to the texts of a table. */
export type KeyOf<Table> = {
  [Key in keyof Table & string]: Table[Key] extends string ? WithoutPlural<Key> : `${Key}.${KeyOf<Table[Key]>}`;
}[keyof Table & string];

export type TextKey = KeyOf<typeof en>;
export type TextValues = Readonly<Record<string, string | number>>;

const translator = createInstance();
void translator.init({
  lng: 'en',
  fallbackLng: 'en',
  resources: { en: { translation: en } },
  initAsync: false,
  // Texts reach the screen as text nodes, never as markup, so there is nothing to escape.
  interpolation: { escapeValue: false, skipOnVariables: true },
});

/** Values that are never given digit separators, because they are identifiers or coordinates such as "x,y". */
const UNFORMATTED_VALUES: ReadonlySet<string> = new Set([
  'x',
  'y',
  'maxX',
  'maxY',
  'id',
  'seed',
  'port',
  'status',
  'version',
]);

let current: Language = 'en';
let localisesNumbers = false;

/** The page turns this on. The console prints plain digits, so that scripts can parse them. */
export function localiseNumbers(on: boolean): void {
  localisesNumbers = on;
}

/** Takes the table from the caller, so that a program holds only the languages that it needs. */
export function activateLanguage(language: Language, table: object): void {
  if (!translator.hasResourceBundle(language, 'translation'))
    translator.addResourceBundle(language, 'translation', table);
  current = language;
  void translator.changeLanguage(language);
}

export function currentLanguage(): Language {
  return current;
}

export function t(key: TextKey, values: TextValues = {}): string {
  const replace = localisesNumbers ? withNumbersFormatted(values) : values;
  // Under `replace`, a value's name cannot be mistaken for one of i18next's options.
  return translator.t(key, { replace, count: typeof values.count === 'number' ? values.count : undefined });
}

function withNumbersFormatted(values: TextValues): TextValues {
  const { number } = localeFormatsOf(current);
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'number' && !UNFORMATTED_VALUES.has(name) ? number.format(value) : value,
    ]),
  );
}

/** For algorithms, which carry their English texts in their own files and are translated by id. */
export function translateOr(key: string, english: string): string {
  return translator.t(key, { defaultValue: english });
}
