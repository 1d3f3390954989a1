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
