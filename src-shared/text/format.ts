import type { AlgorithmInfo, Titled } from '../ipc/catalogue';
import { currentLanguage, translateOr } from './translate';

interface Customs {
  readonly date: Intl.DateTimeFormat;
  readonly count: Intl.NumberFormat;
  readonly decimalMark: string;
}

/** Making a formatter is slow, and the clock is worded on every frame. */
const customsByLanguage = new Map<string, Customs>();

function customs(): Customs {
  const language = currentLanguage();
  const known = customsByLanguage.get(language);
  if (known) return known;
  // The system's region counts where it goes with the language, since en-GB and en-US write dates differently.
  const system = new Intl.NumberFormat().resolvedOptions().locale;
  const locale = system.split('-')[0] === language ? system : language;
  const count = new Intl.NumberFormat(locale);
  const made: Customs = {
    date: new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' }),
    count,
    decimalMark: count.formatToParts(0.5).find(({ type }) => type === 'decimal')?.value ?? '.',
  };
  customsByLanguage.set(language, made);
  return made;
}

/** As 1:05.3, and with hours only when there are some. */
export function formatTime(milliseconds: number): string {
  const tenths = Math.floor(milliseconds / 100);
  const seconds = ((tenths % 600) / 10).toFixed(1).padStart(4, '0').replace('.', customs().decimalMark);
  const minutes = Math.floor(tenths / 600);
  if (minutes < 60) return `${minutes}:${seconds}`;
  return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}:${seconds}`;
}

export function titleOf({ id, title }: { id: string; title: string }): string {
  return translateOr(`titles.${id}`, title);
}

/** Looked up under its option, since `random` means something else in each. */
export function choiceTitleOf(option: Titled, { id, title }: Titled): string {
  return translateOr(`choices.${option.id}.${id}`, title);
}

export function summaryOf({ id, summary }: AlgorithmInfo): string {
  return translateOr(`summaries.${id}`, summary);
}

export function formatDate(moment: number): string {
  return customs().date.format(moment);
}

export function formatCount(count: number): string {
  return customs().count.format(count);
}

/** The sentence that says what a file format is. */
export function formatNameOf(role: 'readers' | 'writers', { id, summary }: { id: string; summary: string }): string {
  return translateOr(`${role}.${id}`, summary);
}
