/** A growing list of numbers in a typed array: no object per item, however long it gets. */
class TypedList<Items extends Uint8Array | Uint32Array> {
  /** Valid up to `length`, and replaced when the list grows. */
  items: Items;
  length = 0;

  constructor(private readonly allocate: (size: number) => Items) {
    this.items = allocate(256);
  }

  push(value: number): void {
    if (this.length === this.items.length) this.reserve(this.length + 1);
    this.items[this.length++] = value;
  }

  pop(): number {
    return this.items[--this.length];
  }

  append(values: Items): void {
    this.reserve(this.length + values.length);
    this.items.set(values, this.length);
    this.length += values.length;
  }

  /** A copy in a buffer of exactly its size, so that it can be sent to another thread. */
  slice(from = 0): Items {
    return this.items.slice(from, this.length) as Items;
  }

  private reserve(size: number): void {
    if (size <= this.items.length) return;
    const larger = this.allocate(Math.max(size, this.items.length * 2));
    larger.set(this.items);
    this.items = larger;
  }
}

export class ByteList extends TypedList<Uint8Array> {
  constructor() {
    super((size) => new Uint8Array(size));
  }
}

export class WordList extends TypedList<Uint32Array> {
  constructor() {
    super((size) => new Uint32Array(size));
  }
}

/** A first-in, first-out queue in a ring buffer, which grows only when it is full. */
export class CellQueue {
  private ring = new Int32Array(1024);
  private head = 0;
  private tail = 0;

  get isEmpty(): boolean {
    return this.head === this.tail;
  }

  get length(): number {
    return (this.tail - this.head) & (this.ring.length - 1);
  }

  push(value: number): void {
    this.ring[this.tail] = value;
    this.tail = (this.tail + 1) & (this.ring.length - 1);
    if (this.tail === this.head) this.grow();
  }

  /** The item with that many others ahead of it. */
  peek(ahead = 0): number {
    return this.ring[(this.head + ahead) & (this.ring.length - 1)];
  }

  shift(): number {
    const value = this.ring[this.head];
    this.head = (this.head + 1) & (this.ring.length - 1);
    return value;
  }

  private grow(): void {
    const { ring, head } = this;
    this.ring = new Int32Array(ring.length * 2);
    this.ring.set(ring.subarray(head));
    this.ring.set(ring.subarray(0, head), ring.length - head);
    this.head = 0;
    this.tail = ring.length;
  }
}
