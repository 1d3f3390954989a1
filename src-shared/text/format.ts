import type { AlgorithmInfo } from '../ipc/catalogue';
import { translateOr } from './translate';

/** As 1:05.3, and with hours only when there are some. */
export function formatTime(milliseconds: number): string {
  const tenths = Math.floor(milliseconds / 100);
  const seconds = ((tenths % 600) / 10).toFixed(1).padStart(4, '0');
  const minutes = Math.floor(tenths / 600);
  if (minutes < 60) return `${minutes}:${seconds}`;
  return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}:${seconds}`;
}

export function titleOf({ id, title }: { id: string; title: string }): string {
  return translateOr(`titles.${id}`, title);
}

export function summaryOf({ id, summary }: AlgorithmInfo): string {
  return translateOr(`summaries.${id}`, summary);
}

export function formatDate(moment: number): string {
  return new Date(moment).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

export function formatCount(count: number): string {
  return count.toLocaleString();
}

/** The sentence that says what a file format is. */
export function formatNameOf(role: 'readers' | 'writers', { id, summary }: { id: string; summary: string }): string {
  return translateOr(`${role}.${id}`, summary);
}
