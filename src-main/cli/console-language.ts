import { chooseLanguage, type Language } from '../../src-shared/text/languages';
import { speak } from '../../src-shared/text/translate';

/** As in POSIX, the first variable that is set decides, even if it names a language that we lack. */
export function consoleLanguage(env: NodeJS.ProcessEnv, platform: NodeJS.Platform = process.platform): Language {
  const named = env.LC_ALL || env.LC_MESSAGES || env.LANG;
  if (named) return chooseLanguage('system', [named]);
  // Windows has a language but sets none of these.
  return platform === 'win32' ? chooseLanguage('system', [new Intl.NumberFormat().resolvedOptions().locale]) : 'en';
}

const TRANSLATIONS: Readonly<Record<Exclude<Language, 'en'>, () => Promise<object>>> = {
  uk: async () => (await import('../../src-shared/text/uk')).uk,
  ru: async () => (await import('../../src-shared/text/ru')).ru,
};

/** As `setLanguage`, but without the other languages' tables, which would be a third of all that a command loads. */
export async function loadLanguage(language: Language): Promise<void> {
  if (language !== 'en') speak(language, await TRANSLATIONS[language]());
}
