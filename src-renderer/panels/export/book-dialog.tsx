import { signal } from '@preact/signals';
import { ChevronLeft, ChevronRight, Shuffle } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_FLOORS } from '../../../src-shared/grid/build';
import { freshSeed } from '../../../src-shared/maze/seed';
import {
  BOOK_GRIDS,
  BOOK_LIMITS,
  type BookGrid,
  type BookOrder,
  MAZES_PER_PAGE,
  type MazesPerPage,
  MIXED,
  PAPERS,
} from '../../../src-shared/print/book';
import { titleOf } from '../../../src-shared/text/format';
import { currentLanguage, t } from '../../../src-shared/text/translate';
import { Button } from '../../widgets/button';
import { Dialog } from '../../widgets/dialog';
import { CheckField, NumberField, SelectField, SwitchField, TextField } from '../../widgets/fields';
import { useJob } from '../../widgets/use-job';
import { useApp } from '../app-context';
import { SheetView } from './sheet-view';

/** Outside the dialog, so that it opens again as it was left. */
const kept = signal<Partial<BookOrder>>({ seed: freshSeed() });

function change(changes: Partial<BookOrder>): void {
  kept.value = { ...kept.value, ...changes };
}

function firstOrder(): BookOrder {
  const paper = /-(US|CA|MX|PH)\b/.test(navigator.language) ? 'letter' : 'a4';
  return {
    title: t('booklet.firstTitle'),
    count: 30,
    paper,
    perPage: 1,
    firstWidth: 8,
    lastWidth: 36,
    seed: '',
    shapes: true,
    answers: true,
    language: currentLanguage(),
  };
}

export function BookDialog(): VNode {
  const { catalogue, files } = useApp();
  const order = { ...firstOrder(), ...kept.value };
  const generators = [
    { id: '', title: t('booklet.mix') },
    ...catalogue.generators
      .filter((entry) => suits(entry, order.grid))
      .map((entry) => ({ id: entry.id, title: titleOf(entry) })),
  ];
  const submit = (event: Event): void => {
    event.preventDefault();
    void files.printBook(order);
  };
  return (
    <Dialog title={t('booklet.title')} size="wide">
      <form class="with-preview paper" onSubmit={submit}>
        <div class="form">
          <div class="whole-row">
            <TextField
              label={t('booklet.bookTitle')}
              maxLength={BOOK_LIMITS.titleLength}
              value={order.title}
              onChange={(title) => change({ title })}
            />
          </div>
          <NumberField
            label={t('booklet.count')}
            {...BOOK_LIMITS.count}
            value={order.count}
            onChange={(count) => change({ count })}
          />
          <SwitchField
            label={t('booklet.perPage')}
            choices={MAZES_PER_PAGE.map((count) => ({ id: String(count), title: String(count) }))}
            value={String(order.perPage)}
            onChange={(id) => change({ perPage: Number(id) as MazesPerPage })}
          />
          <NumberField
            label={t('booklet.firstWidth')}
            {...BOOK_LIMITS.side}
            value={order.firstWidth}
            onChange={(firstWidth) => change({ firstWidth })}
          />
          <NumberField
            label={t('booklet.lastWidth')}
            {...BOOK_LIMITS.side}
            value={order.lastWidth}
            onChange={(lastWidth) => change({ lastWidth })}
          />
          <KindFields order={order} />
          <SelectField
            label={t('newMaze.generator')}
            choices={generators}
            value={order.generator ?? ''}
            onChange={(id) => change({ generator: id || undefined })}
          />
          <SwitchField
            label={t('booklet.paper')}
            choices={PAPERS.map((id) => ({ id, title: t(`booklet.${id}`) }))}
            value={order.paper}
            onChange={(paper) => change({ paper })}
          />
          <div class="whole-row stack">
            <CheckField label={t('booklet.shapes')} value={order.shapes} onChange={(shapes) => change({ shapes })} />
            <CheckField
              label={t('booklet.answers')}
              value={order.answers}
              onChange={(answers) => change({ answers })}
            />
          </div>
        </div>
        <BookPreview order={order} />
        <div class="form-end">
          <span />
          <Button
            icon={Shuffle}
            label={t('booklet.shuffle')}
            kind="outlined"
            onClick={() => change({ seed: freshSeed() })}
          />
          <button type="submit" class="button primary">
            {t('booklet.go')}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

function suits({ needsSquares }: { needsSquares?: boolean }, grid: BookGrid = 'square'): boolean {
  return !needsSquares || grid === 'square';
}

function KindFields({ order }: { order: BookOrder }): VNode {
  const { catalogue } = useApp();
  const { grid = 'square' } = order;
  const canWeave = (kind: BookGrid): boolean => kind === 'square' || kind === 'mixed';
  const initial = grid === 'mixed' ? MIXED : { weave: 0, floors: 1 };
  const choose = (next: BookGrid): void =>
    change({
      grid: next,
      weave: canWeave(next) ? order.weave : undefined,
      generator: catalogue.generators.find((entry) => entry.id === order.generator && suits(entry, next))?.id,
    });
  return (
    <div class="whole-row book-kind">
      <SelectField
        label={t('booklet.grid')}
        choices={BOOK_GRIDS.map((id) => ({ id, title: t(`booklet.grids.${id}`) }))}
        value={grid}
        onChange={choose}
      />
      <NumberField
        label={t('booklet.floors')}
        min={1}
        max={MAX_FLOORS}
        value={order.floors ?? initial.floors}
        onChange={(floors) => change({ floors })}
      />
      {canWeave(grid) && (
        <NumberField
          label={t('booklet.weave')}
          min={0}
          max={100}
          value={order.weave ?? initial.weave}
          onChange={(weave) => change({ weave })}
        />
      )}
    </div>
  );
}

function BookPreview({ order }: { order: BookOrder }): VNode {
  const { client } = useApp();
  const [wanted, setWanted] = useState(0);
  const { count, firstWidth, lastWidth, weave = 0, floors = 1 } = order;
  const complete = [count, firstWidth, lastWidth, weave, floors].every(Number.isFinite);
  const { value: sheet, error } = useJob(
    async (job) => (complete ? client.call('export.bookPage', { job, order, page: wanted }) : undefined),
    [JSON.stringify(order), wanted],
  );
  const total = sheet?.pageCount ?? 1;
  const page = Math.min(wanted, total - 1);
  // Round the ends, so that the answers are one click from the first page.
  const turn = (way: number): void => setWanted((page + way + total) % total);
  return (
    <div class="stack">
      <div class="live-preview paper-preview">
        {error ? <p role="alert">{error.message}</p> : sheet && <SheetView sheet={sheet} />}
      </div>
      <div class="row pager">
        <Button icon={ChevronLeft} label={t('booklet.previous')} showLabel="never" onClick={() => turn(-1)} />
        <span class="muted" data-testid="page">
          {t('booklet.page', { page: page + 1, total })}
        </span>
        <Button icon={ChevronRight} label={t('booklet.next')} showLabel="never" onClick={() => turn(1)} />
      </div>
    </div>
  );
}
