import { signal } from '@preact/signals';
import type { BookRequest } from '../../../src-shared/ipc/exchange';
import { freshSeed } from '../../../src-shared/maze/seed';
import { currentLanguage, t } from '../../../src-shared/text/translate';
import { chosenPaper } from './paper-field';

/** Outside the dialog, so that it opens again as it was left. */
const kept = signal<Partial<BookRequest>>({ seed: freshSeed() });

export function change(changes: Partial<BookRequest>): void {
  kept.value = { ...kept.value, ...changes };
}

export function draftOrder(): BookRequest {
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
  };
}
