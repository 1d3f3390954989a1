import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { BookId, BookVersion } from '#shared/ipc/books';
import type { BookRequest } from '#shared/ipc/exchange';
import { freshSeed } from '#shared/maze/seed';
import type { Paper } from '#shared/print/export-options';
import type { Language } from '#shared/text/languages';
import { t } from '#shared/text/translate';
import type { Client } from '../host/client';
import type { Outbox } from '../host/outbox';

const FIRST_CHOICES = { count: 30, age: '6-8', preset: 'pictures', perPage: 1, shapes: true, answers: true } as const;
const MOST_UNDONE = 200;

/** The database's copy of one book. */
interface KeptCopy {
  version?: BookVersion;
  /** Set while a write waits in the outbox, which then takes the latest. */
  unsaved?: BookRequest;
}

/** The book that the dialog shows. It is kept from its first change on, and every change can be undone. */
export class OpenBook {
  /** Undefined until the first change, so that an untouched book follows the player's language and paper. */
  private readonly changed = signal<BookRequest>();
  private readonly past = signal<readonly BookRequest[]>([]);
  private readonly future = signal<readonly BookRequest[]>([]);
  private readonly seed = signal(freshSeed());
  private readonly untouched = computed(
    (): BookRequest => ({
      ...FIRST_CHOICES,
      title: t('booklet.firstTitle'),
      seed: this.seed.value,
      language: this.language.value,
      paper: this.paper.value,
    }),
  );
  private readonly printed = computed(() => printedOrder(this.form));
  private copy: KeptCopy = {};
  /** The field that is being typed in. All its keys make one step to undo. */
  private typedField?: string;
  /** Each resolves to whether its picture could be read. */
  private readonly loadingPictures = new Set<Promise<boolean>>();

  constructor(
    private readonly client: Pick<Client, 'call'>,
    private readonly outbox: Pick<Outbox, 'writeWith' | 'settled'>,
    private readonly language: ReadonlySignal<Language>,
    private readonly paper: ReadonlySignal<Paper>,
  ) {}

  /** The values of all fields, including those that the kind of book hides. */
  get form(): BookRequest {
    return this.changed.value ?? this.untouched.value;
  }

  /** It is the same object for as long as the book is not changed. */
  get order(): BookRequest {
    return this.printed.value;
  }

  get id(): BookId | undefined {
    return this.copy.version?.id;
  }

  get isKept(): boolean {
    return this.changed.value !== undefined;
  }

  get canUndo(): boolean {
    return this.past.value.length > 0;
  }

  get canRedo(): boolean {
    return this.future.value.length > 0;
  }

  change(changes: Partial<BookRequest>, typedField?: string): void {
    const { form } = this;
    const past = typedField && typedField === this.typedField ? this.past.value : [...this.past.value, form];
    this.show({ ...form, ...changes }, past.slice(-MOST_UNDONE), []);
    this.typedField = typedField;
  }

  /** The props that tie a field to one key of the form. `fallback` is shown while that has no value. */
  field<Key extends keyof BookRequest>(
    key: Key,
    fallback: NonNullable<BookRequest[Key]>,
  ): { value: NonNullable<BookRequest[Key]>; onChange: (value: BookRequest[Key]) => void } {
    const onChange = (value: BookRequest[Key]): void =>
      this.change({ [key]: value }, typeof value === 'boolean' ? undefined : key);
    return { value: this.form[key] ?? fallback, onChange };
  }

  undo(): void {
    const last = this.past.value.at(-1);
    if (last) this.show(last, this.past.value.slice(0, -1), [this.form, ...this.future.value]);
  }

  redo(): void {
    const [next, ...rest] = this.future.value;
    if (next) this.show(next, [...this.past.value, this.form], rest);
  }

  /** Keeps a book that was never changed, as when its PDF is saved. */
  keep(): void {
    if (!this.isKept) this.show(this.form, [], []);
  }

  startNew(): void {
    this.seed.value = freshSeed();
    this.switchTo(undefined, {});
  }

  async open(book: BookId): Promise<void> {
    await this.outbox.settled();
    const { order, version } = await this.client.call('book.load', { book });
    // The open book keeps its undo, and any change that could not be saved yet.
    if (book !== this.id || version.revision !== this.copy.version?.revision) this.switchTo(order, { version });
  }

  waitForPicture(loading: Promise<boolean>): void {
    this.loadingPictures.add(loading);
    void loading.finally(() => this.loadingPictures.delete(loading));
  }

  /** Waits for the pictures that are still being read. False if one of them could not be. */
  async picturesAreReady(): Promise<boolean> {
    return (await Promise.all(this.loadingPictures)).every(Boolean);
  }

  private switchTo(form: BookRequest | undefined, copy: KeptCopy): void {
    this.copy = copy;
    this.set(form, [], []);
  }

  private show(form: BookRequest, past: readonly BookRequest[], future: readonly BookRequest[]): void {
    this.set(form, past, future);
    const { copy } = this;
    const isWaiting = copy.unsaved !== undefined;
    copy.unsaved = withoutEmptyFields(form);
    if (!isWaiting) void this.write(copy);
  }

  private set(form: BookRequest | undefined, past: readonly BookRequest[], future: readonly BookRequest[]): void {
    this.typedField = undefined;
    batch(() => {
      this.changed.value = form;
      this.past.value = past;
      this.future.value = future;
    });
  }

  private async write(copy: KeptCopy): Promise<void> {
    const isWritten = await this.outbox.writeWith(async (client) => {
      while (copy.unsaved) {
        const order = copy.unsaved;
        copy.version = await client.call('book.save', { order, basis: copy.version });
        if (copy.unsaved === order) copy.unsaved = undefined;
      }
    });
    if (!isWritten) copy.unsaved = undefined;
  }
}

/** Leaves out the values of hidden fields. The form holds on to them, so that they come back with their fields. */
export function printedOrder(form: BookRequest): BookRequest {
  const order = { ...form, author: form.bound ? form.author : undefined };
  if (!form.puzzles) return order;
  const { age, theme, preset, art, startPicture, finishPicture, text, ...plain } = order;
  const { firstWidth, lastWidth, grid, weave, floors, generator, ...forPuzzles } = plain;
  return forPuzzles;
}

/** Whether no field for a number is empty. */
export function isComplete({ count, weave, floors }: BookRequest): boolean {
  return ![count, weave, floors].some(Number.isNaN);
}

function withoutEmptyFields(form: BookRequest): BookRequest {
  const given = (value?: number): number | undefined => (Number.isNaN(value) ? undefined : value);
  return { ...form, count: given(form.count) ?? 0, weave: given(form.weave), floors: given(form.floors) };
}
