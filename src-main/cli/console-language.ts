import { chooseLanguage, type Language } from '#shared/text/languages';
import { activateLanguage } from '#shared/text/translate';

/** As in POSIX, the first variable that is set decides, even if it names a language that we lack. */
export function consoleLanguage(env: NodeJS.ProcessEnv, platform: NodeJS.Platform = process.platform): Language {
  const named = env.LC_ALL || env.LC_MESSAGES || env.LANG;
  if (named) return chooseLanguage('system', [named]);
  // Windows sets none of these variables, so ask for the system locale.
  return platform === 'win32' ? chooseLanguage('system', [new Intl.NumberFormat().resolvedOptions().locale]) : 'en';
}

const TRANSLATIONS: Readonly<Record<Exclude<Language, 'en'>, () => Promise<object>>> = {
  uk: () => import('#shared/text/uk/index'),
  ru: () => import('#shared/text/ru/index'),
};

/** Like `setLanguage`, but loads only one language. All the tables together would be a third of a command's code. */
export async function loadLanguage(language: Language): Promise<void> {
  if (language !== 'en') activateLanguage(language, await TRANSLATIONS[language]());
}
