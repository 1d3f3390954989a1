export const LANGUAGES = ['en', 'uk', 'ru'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Each name is in its own language, so that a player can find it whatever language is active. */
export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = { en: 'English', uk: 'Українська', ru: 'Русский' };

/** `systemLocales` are in order of preference, as `uk-UA` or `ru_RU.UTF-8`. */
export function chooseLanguage(setting: Language | 'system', systemLocales: readonly string[]): Language {
  if (setting !== 'system') return setting;
  const supported = systemLocales.map((locale) =>
    LANGUAGES.find((language) => locale.toLowerCase().split(/[-_.]/)[0] === language),
  );
  return supported.find(Boolean) ?? 'en';
}

/** A language's date and number formats. All text that a player reads must use these. */
export interface LocaleFormats {
  readonly date: Intl.DateTimeFormat;
  readonly ago: Intl.RelativeTimeFormat;
  /** Groups digits only from 10,000 up, so that a size such as 1000 looks the way it is typed. */
  readonly number: Intl.NumberFormat;
  readonly decimalMark: string;
}

/** Cached, because creating a formatter is slow and the clock is formatted on every frame. */
const formatsByLanguage = new Map<Language, LocaleFormats>();

export function localeFormatsOf(language: Language): LocaleFormats {
  const localeFormats = formatsByLanguage.get(language) ?? makeLocaleFormats(language);
  formatsByLanguage.set(language, localeFormats);
  return localeFormats;
}

function makeLocaleFormats(language: Language): LocaleFormats {
  // Use the system's region if it has this language, because en-GB and en-US write dates differently.
  const system = new Intl.NumberFormat().resolvedOptions().locale;
  const locale = system.split('-')[0] === language ? system : language;
  const number = new Intl.NumberFormat(locale, { useGrouping: 'min2' });
  return {
    date: new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' }),
    ago: new Intl.RelativeTimeFormat(locale, { numeric: 'auto' }),
    number,
    decimalMark: number.formatToParts(0.5).find(({ type }) => type === 'decimal')?.value ?? '.',
  };
}
