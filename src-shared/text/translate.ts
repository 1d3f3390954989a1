import { createInstance } from 'i18next';
import { customsOf } from './customs';
import type { en } from './en';
import type { Language } from './languages';
import { TABLES } from './tables';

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
  resources: Object.fromEntries(Object.entries(TABLES).map(([language, translation]) => [language, { translation }])),
  initAsync: false,
  // Texts reach the screen as text nodes, never as markup, so there is nothing to escape.
  interpolation: { escapeValue: false, skipOnVariables: true },
});

/** Numbers that name something rather than count it. A mark inside "x,y" would make it unreadable. */
const LABELS: ReadonlySet<string> = new Set(['x', 'y', 'maxX', 'maxY', 'id', 'seed', 'port', 'status', 'version']);

let current: Language = 'en';
let localisesNumbers = false;

/** For the page. The console keeps bare digits, which scripts read and flags take. */
export function localiseNumbers(on: boolean): void {
  localisesNumbers = on;
}

/** Holds for this thread, from the next text on. Whatever is worded already stays as it is. */
export function setLanguage(language: Language): void {
  current = language;
  void translator.changeLanguage(language);
}

/** Does synchronous `work` in another language, or in the current one if none is named. */
export function inLanguage<Value>(language: Language | undefined, work: () => Value): Value {
  const before = current;
  setLanguage(language ?? before);
  try {
    return work();
  } finally {
    setLanguage(before);
  }
}

export function currentLanguage(): Language {
  return current;
}

export function t(key: TextKey, values: TextValues = {}): string {
  const replace = localisesNumbers ? withNumbersWritten(values) : values;
  // Under `replace`, a value's name cannot be mistaken for one of i18next's options.
  return translator.t(key, { replace, count: typeof values.count === 'number' ? values.count : undefined });
}

function withNumbersWritten(values: TextValues): TextValues {
  const { number } = customsOf(current);
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'number' && !LABELS.has(name) ? number.format(value) : value,
    ]),
  );
}

/** For algorithms, which carry their English texts in their own files and are translated by id. */
export function translateOr(key: string, english: string): string {
  return translator.t(key, { defaultValue: english });
}
