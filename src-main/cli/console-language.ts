import { chooseLanguage, type Language } from '../../src-shared/text/languages';

/** As in POSIX, the first variable that is set decides, even if it names a language that we lack. */
export function consoleLanguage(env: NodeJS.ProcessEnv, platform: NodeJS.Platform = process.platform): Language {
  const named = env.LC_ALL || env.LC_MESSAGES || env.LANG;
  if (named) return chooseLanguage('system', [named]);
  // Windows has a language but sets none of these.
  return platform === 'win32' ? chooseLanguage('system', [new Intl.NumberFormat().resolvedOptions().locale]) : 'en';
}
