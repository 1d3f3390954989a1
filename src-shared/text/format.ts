import { type LocaleFormats, localeFormatsOf } from './languages';
import { currentLanguage, translateOr } from './translate';

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;

/** An entry of a registry, which carries its own English text. */
export interface Titled {
  readonly id: string;
  /** The English title. Translations are looked up by id. */
  readonly title: string;
}

function localeFormats(): LocaleFormats {
  return localeFormatsOf(currentLanguage());
}

/** Formats a duration as 1:05.3, with hours only if there are any. */
export function formatTime(milliseconds: number): string {
  const tenths = Math.floor(milliseconds / 100);
  const seconds = ((tenths % 600) / 10).toFixed(1).padStart(4, '0').replace('.', localeFormats().decimalMark);
  const minutes = Math.floor(tenths / 600);
  if (minutes < 60) return `${minutes}:${seconds}`;
  return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}:${seconds}`;
}

export function titleOf({ id, title }: Titled): string {
  return translateOr(`titles.${id}`, title);
}

/** The key includes the option, because a choice such as `random` means different things in different options. */
export function choiceTitleOf(option: Titled, { id, title }: Titled): string {
  return translateOr(`choices.${option.id}.${id}`, title);
}

export function summaryOf({ id, summary }: { id: string; summary: string }): string {
  return translateOr(`summaries.${id}`, summary);
}

export function formatDate(moment: number): string {
  return localeFormats().date.format(moment);
}

/** As "5 minutes ago" or "yesterday". Days are those of the local calendar, so last night is yesterday by morning. */
export function formatAgo(moment: number, now = Date.now()): string {
  const { ago } = localeFormats();
  const midnightOf = (at: number): number => new Date(at).setHours(0, 0, 0, 0);
  // A clock that has been put back leaves moments in the future.
  const minutes = Math.max(0, Math.floor((now - moment) / MINUTE_MS));
  const days = Math.round((midnightOf(now) - midnightOf(moment)) / DAY_MS);
  if (minutes < 1) return ago.format(0, 'second');
  if (minutes < 60) return ago.format(-minutes, 'minute');
  if (days < 1) return ago.format(-Math.floor(minutes / 60), 'hour');
  if (days < 60) return ago.format(-days, 'day');
  return days < 730 ? ago.format(-Math.floor(days / 30), 'month') : ago.format(-Math.floor(days / 365), 'year');
}

/** Formats a number that is shown on its own. `t` formats the numbers inside a text. */
export function formatCount(count: number): string {
  return localeFormats().number.format(count);
}

/** The sentence that says what a file format is. */
export function formatNameOf(role: 'readers' | 'writers', { id, summary }: { id: string; summary: string }): string {
  return translateOr(`${role}.${id}`, summary);
}

/** A day of the calendar, given as YYYY-MM-DD. */
export function formatDay(day: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString(localeFormats().date.resolvedOptions().locale, { ...parts, timeZone: 'UTC' });
}

/** A number with one decimal, rounded as the console rounds it. */
export function formatTenths(value: number): string {
  return value.toFixed(1).replace('.', localeFormats().decimalMark);
}
