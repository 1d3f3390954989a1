import { signal } from '@preact/signals';
import type { MazeId } from '#shared/game/ids';
import type { BookRequest } from '#shared/ipc/exchange';
import { freshSeed } from '#shared/maze/seed';
import { currentLanguage, t } from '#shared/text/translate';
import { chosenPaper } from './print-fields';

/** This lives outside the dialog, so that the dialog opens again as it was left. */
const kept = signal<Partial<BookRequest>>({ seed: freshSeed() });

export function changeBook(changes: Partial<BookRequest>): void {
  kept.value = { ...kept.value, ...changes };
}

/** Each resolves to whether its picture could be read. */
const loadingPictures = new Set<Promise<boolean>>();

export function waitForPicture(loading: Promise<boolean>): void {
  loadingPictures.add(loading);
  void loading.finally(() => loadingPictures.delete(loading));
}

/** Waits for the pictures that are still being read. False if one of them could not be. */
export async function picturesAreReady(): Promise<boolean> {
  return (await Promise.all(loadingPictures)).every(Boolean);
}

/** Values by which two orders can be compared with `===`. If all are equal, the orders give the same book. */
export function inputsOf({ startPicture, finishPicture, ...rest }: BookRequest): readonly unknown[] {
  return [JSON.stringify(rest), startPicture, finishPicture];
}

export function formOrder(include: readonly MazeId[]): BookRequest {
  const { bound, author, printAs } = kept.value;
  return {
    title: t('booklet.firstTitle'),
    count: 30,
    age: '6-8',
    perPage: 1,
    seed: '',
    shapes: true,
    answers: true,
    language: currentLanguage(),
    ...kept.value,
    paper: chosenPaper.value,
    author: bound ? author : undefined,
    include,
    printAs: include.length > 0 ? printAs : undefined,
  };
}

/** The props that tie a field to one key of the order. `fallback` is shown while the order has no value for it. */
export function fieldFor<Key extends keyof BookRequest>(
  order: BookRequest,
  key: Key,
  fallback: NonNullable<BookRequest[Key]>,
): { value: NonNullable<BookRequest[Key]>; onChange: (value: BookRequest[Key]) => void } {
  return { value: order[key] ?? fallback, onChange: (value) => changeBook({ [key]: value }) };
}
