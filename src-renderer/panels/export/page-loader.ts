import { signal } from '@preact/signals';
import type { Client } from '#renderer/host/client';
import { JobSlot, type Jobs } from '#renderer/host/jobs';
import type { JobId } from '#shared/game/ids';
import type { BookRequest } from '#shared/ipc/exchange';
import type { BookOutline, PrintPage } from '#shared/print/book';
import { UserError } from '#shared/text/user-error';

/** What main answered, and for which order. An older answer is shown until the next has come. */
interface Answer<Value> {
  readonly order: BookRequest;
  readonly value?: Value;
  readonly error?: UserError;
}

export type Loaded<Value> = Omit<Answer<Value>, 'order'> & { readonly isCurrent: boolean };

/** A page of a fine maze takes a few hundred kilobytes. */
const MOST_HELD = 120;

/**
 * Fetches the outline of a book, and those pages that are in sight. It makes one request at a time and cancels none,
 * so that the same worker answers each, from the mazes that it has already made.
 */
export class PageLoader {
  /** The page that is fetched before all others. */
  foremost = 0;
  private readonly order = signal<BookRequest>();
  private readonly layout = signal<Answer<BookOutline>>();
  private readonly pages = signal<ReadonlyMap<number, Answer<PrintPage>>>(new Map());
  /** A page occurs once for each view that shows it. */
  private readonly wanted: number[] = [];
  private readonly slot: JobSlot;
  private isFetching = false;

  constructor(
    private readonly client: Pick<Client, 'call'>,
    jobs: Jobs,
  ) {
    this.slot = new JobSlot(jobs);
  }

  /** After an error it keeps the last good outline, so that the pages stay in their places. */
  get outline(): Loaded<BookOutline> {
    return this.loaded(this.layout.value);
  }

  page(page: number): Loaded<PrintPage> {
    return this.loaded(this.pages.value.get(page));
  }

  /** Without an order, nothing is fetched. */
  show(order: BookRequest | undefined): void {
    this.order.value = order;
    void this.fetchAll();
  }

  /** Returns a function to call when the page is out of sight. */
  want(page: number): () => void {
    this.wanted.push(page);
    void this.fetchAll();
    return () => void this.wanted.splice(this.wanted.indexOf(page), 1);
  }

  close(): void {
    this.show(undefined);
    this.slot.cancel();
  }

  private loaded<Value>(answer?: Answer<Value>): Loaded<Value> {
    const isCurrent = answer !== undefined && answer.order === this.order.value;
    return { value: answer?.value, error: isCurrent ? answer.error : undefined, isCurrent };
  }

  private async fetchAll(): Promise<void> {
    if (this.isFetching) return;
    this.isFetching = true;
    for (let fetch = this.nextFetch(); fetch; fetch = this.nextFetch()) await this.slot.run(undefined, fetch);
    this.isFetching = false;
  }

  private nextFetch(): ((job: JobId) => Promise<void>) | undefined {
    const [order, layout] = [this.order.peek(), this.layout.peek()];
    if (!order) return undefined;
    if (layout?.order !== order) {
      return async (job) => {
        const answer = await answerTo(order, this.client.call('export.bookOutline', { job, order }));
        this.layout.value = { value: layout?.value, ...answer };
      };
    }
    const missing = this.wanted.filter((page) => this.pages.peek().get(page)?.order !== order);
    if (layout.error || missing.length === 0) return undefined;
    const page = missing.includes(this.foremost) ? this.foremost : Math.min(...missing);
    return async (job) => {
      const answer = await answerTo(order, this.client.call('export.bookPage', { job, order, page }));
      const held = [...this.pages.peek()].filter(
        ([other], at, all) => other !== page && (at > all.length - MOST_HELD || this.wanted.includes(other)),
      );
      this.pages.value = new Map([...held, [page, answer]]);
    };
  }
}

function answerTo<Value>(order: BookRequest, call: Promise<Value>): Promise<Answer<Value>> {
  return call.then(
    (value) => ({ order, value }),
    (error: unknown) => ({ order, error: UserError.wrap(error) }),
  );
}
