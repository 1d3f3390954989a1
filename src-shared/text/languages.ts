export const LANGUAGES = ['en', 'uk', 'ru'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Each in its own words, so that it can be found from any other. */
export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = { en: 'English', uk: 'Українська', ru: 'Русский' };

/** `systemLocales` are in order of preference, as `uk-UA` or `ru_RU.UTF-8`. */
export function chooseLanguage(setting: Language | 'system', systemLocales: readonly string[]): Language {
  if (setting !== 'system') return setting;
  const spoken = systemLocales.map((locale) =>
    LANGUAGES.find((language) => locale.toLowerCase().split(/[-_.]/)[0] === language),
  );
  return spoken.find(Boolean) ?? 'en';
}

/** How a language writes dates and numbers. Nothing else may make a formatter for what a player reads. */
export interface Customs {
  readonly date: Intl.DateTimeFormat;
  /** Groups digits from five on, so that a maze's sides and cells read as they are typed. */
  readonly number: Intl.NumberFormat;
  readonly decimalMark: string;
}

/** Making a formatter is slow, and the clock is worded on every frame. */
const known = new Map<Language, Customs>();

export function customsOf(language: Language): Customs {
  const customs = known.get(language) ?? makeCustoms(language);
  known.set(language, customs);
  return customs;
}

function makeCustoms(language: Language): Customs {
  // The system's region counts where it goes with the language, since en-GB and en-US write dates differently.
  const system = new Intl.NumberFormat().resolvedOptions().locale;
  const locale = system.split('-')[0] === language ? system : language;
  const number = new Intl.NumberFormat(locale, { useGrouping: 'min2' });
  return {
    date: new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' }),
    number,
    decimalMark: number.formatToParts(0.5).find(({ type }) => type === 'decimal')?.value ?? '.',
  };
}
