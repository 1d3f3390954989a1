import type { Cell } from '#shared/grid/grid';
import { CellQueue } from '#shared/util/lists';

const NEVER = 2 ** 30 - 1;
/** Dropping stale cells saves no time, only memory, so it is done only in a queue longer than this. */
const SWEEP_ABOVE = 2 ** 20;

/** A queue of batches of cells, each due `delay` after it was added. A fixed delay keeps the batches sorted. */
export class DelayQueue {
  /** The cells lie from `head` up to `tail`. A hot loop writes here itself, after `reserve`. */
  cells = new Int32Array(1024);
  head = 0;
  tail = 0;
  /** When the first batch is due. */
  due = NEVER;
  /** Holds the first batch's size, and then the due time and size of each later batch. */
  private readonly batches = new CellQueue();
  /** Where the cells begin that are in no batch yet. */
  private unsealed = 0;

  /** `stillMatters` lets a queue that is full drop cells before it grows. */
  constructor(
    private readonly delay: number,
    private readonly stillMatters?: (cell: Cell) => boolean,
  ) {}

  push(cell: Cell): void {
    this.reserve(1);
    this.cells[this.tail++] = cell;
  }

  /** Makes a batch of the cells entered since the last one. */
  seal(now: number): void {
    if (this.tail > this.unsealed) this.addBatch(now + this.delay, this.tail - this.unsealed);
    this.unsealed = this.tail;
  }

  /** Returns the size of the first batch, whose cells the caller then takes from `head`. */
  takeBatch(): number {
    const size = this.batches.shift();
    this.due = this.batches.isEmpty ? NEVER : this.batches.shift();
    return size;
  }

  reserve(room: number): void {
    if (this.tail + room <= this.cells.length) return;
    if (this.stillMatters && this.tail - this.head > SWEEP_ABOVE) this.sweep(this.stillMatters);
    const waiting = this.cells.subarray(this.head, this.tail);
    if (2 * (waiting.length + room) > this.cells.length) this.cells = new Int32Array(3 * (waiting.length + room));
    this.cells.set(waiting);
    this.unsealed -= this.head;
    this.tail -= this.head;
    this.head = 0;
  }

  private addBatch(due: number, size: number): void {
    if (this.batches.isEmpty) this.due = due;
    else this.batches.push(due);
    this.batches.push(size);
  }

  /** Must not be called while a batch of this queue is being read. */
  private sweep(stillMatters: (cell: Cell) => boolean): void {
    const { cells } = this;
    const kept: [due: number, size: number][] = [];
    let from = this.head;
    let to = from;
    while (this.due !== NEVER) {
      const { due } = this;
      const first = to;
      for (const end = from + this.takeBatch(); from < end; from++) {
        if (stillMatters(cells[from])) cells[to++] = cells[from];
      }
      if (to > first) kept.push([due, to - first]);
    }
    for (const [due, size] of kept) this.addBatch(due, size);
    cells.copyWithin(to, from, this.tail);
    this.tail -= from - to;
    this.unsealed = to;
  }
}
