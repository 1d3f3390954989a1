import { en } from './en';
import type { Language } from './languages';
import { ru } from './ru';
import { uk } from './uk';

export const TABLES: Readonly<Record<Language, object>> = { en, uk, ru };
