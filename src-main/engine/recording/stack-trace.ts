import type { Cell } from '#shared/grid/grid';
import { type Entry, entryOf, type TracedId } from '#shared/recording/trace';
import type { Structure, Tracer } from './observers';

/** The stack of a depth-first walk. The walk keeps it as a direction back from each cell, which `below` follows. */
export class StackTrace implements Structure {
  length = 1;

  constructor(
    private readonly tracer: Tracer,
    algorithm: TracedId,
    private top: Cell,
    private readonly below: (cell: Cell) => Cell,
  ) {
    tracer.watch(algorithm, this);
    tracer.ran('start', top);
  }

  pushed(cell: Cell): void {
    this.length++;
    this.top = cell;
    this.tracer.ran('open', cell);
  }

  popped(): void {
    this.top = --this.length > 0 ? this.below(this.top) : 0;
    this.tracer.ran('back', this.top);
    if (this.length === 0) this.tracer.ran('done');
  }

  *entries(): Iterable<Entry> {
    for (let left = this.length, cell = this.top; left > 0; left--, cell = this.below(cell)) yield entryOf(cell);
  }
}
