/** Entries by id, in the order in which menus and help texts list them. */
export class Registry<Entry extends { readonly id: string }> {
  constructor(
    readonly entries: readonly Entry[],
    private readonly unknown: (values: { id: string; known: string }) => Error,
  ) {}

  get ids(): string[] {
    return this.entries.map((entry) => entry.id);
  }

  get(id: string): Entry {
    const entry = this.entries.find((candidate) => candidate.id === id);
    if (!entry) throw this.unknown({ id, known: this.ids.join(', ') });
    return entry;
  }
}
