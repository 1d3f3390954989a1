import * as en from './en';
import type { Language } from './languages';
import * as ru from './ru';
import { activateLanguage, currentLanguage } from './translate';
import type { RegistryTexts, Translation } from './translation';
import * as uk from './uk';

const TRANSLATIONS: Readonly<Record<Exclude<Language, 'en'>, Translation<typeof en> & RegistryTexts>> = { uk, ru };

export const TABLES: Readonly<Record<Language, object>> = { en, ...TRANSLATIONS };

/** Sets the language of this thread. Texts that were already translated do not change. */
export function setLanguage(language: Language): void {
  activateLanguage(language, TABLES[language]);
}

/** Does synchronous `work` in another language, or in the current one if none is named. */
export function inLanguage<Value>(language: Language | undefined, work: () => Value): Value {
  const before = currentLanguage();
  setLanguage(language ?? before);
  try {
    return work();
  } finally {
    setLanguage(before);
  }
}
