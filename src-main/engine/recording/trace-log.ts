import type { Cell } from '#shared/grid/grid';
import { LINES, type Line, type RecordedTrace, type TracedId } from '#shared/recording/trace';
import { WordList } from '#shared/util/lists';
import type { Structure, Tracer } from './observers';

/** A larger maze has more frames, so each keeps fewer entries. That holds a structure's words under 9 MiB. */
const SMALL_MAZE = 900;
const MOST_ENTRIES = { small: 40, large: 8 } as const;

/** For each frame, the lines that ran and the front of the algorithm's own data structures. */
export class TraceLog implements Tracer {
  mostEntries: number = MOST_ENTRIES.large;
  private algorithm: TracedId | undefined;
  private structures: readonly Structure[] = [];
  private lines = 0;
  private cell = 0;
  private other = 0;
  private isNewStep = true;
  private readonly words = new WordList();
  private readonly frameEnds = new WordList();

  constructor(private readonly afterLine?: (cell: Cell) => void) {}

  /** Whether the algorithm is one that reports its lines. */
  get isWatching(): boolean {
    return this.algorithm !== undefined;
  }

  begin(cellCount: number): void {
    this.mostEntries = MOST_ENTRIES[cellCount <= SMALL_MAZE ? 'small' : 'large'];
  }

  watch(algorithm: TracedId, ...structures: Structure[]): void {
    this.algorithm = algorithm;
    this.structures = structures;
  }

  ran(line: Line, cell = 0, other = 0): void {
    this.lines = (this.isNewStep ? 0 : this.lines) | (1 << LINES.indexOf(line));
    this.isNewStep = false;
    this.cell = cell;
    this.other = other;
    this.afterLine?.(cell);
  }

  /** A step in which no line runs keeps the lines of the step before. */
  endStep(): void {
    this.isNewStep = true;
  }

  endFrame(): void {
    const { words } = this;
    if (this.isWatching) for (const word of [this.lines, this.cell, this.other]) words.push(word);
    for (const structure of this.structures) {
      words.push(structure.length);
      const countAt = words.length;
      words.push(0);
      for (const { cell, other, value, estimate } of structure.entries()) {
        for (const word of [cell, other, value, estimate]) words.push(word);
        if (++words.items[countAt] === this.mostEntries) break;
      }
    }
    this.frameEnds.push(words.length);
  }

  /** Keeps the later frame of each pair. */
  halve(): void {
    const { words, frameEnds } = this;
    const ends = frameEnds.slice();
    words.length = frameEnds.length = 0;
    for (let first = 0; first < ends.length; first += 2) {
      const last = Math.min(first + 1, ends.length - 1);
      const from = ends[last - 1] ?? 0;
      words.items.copyWithin(words.length, from, ends[last]);
      words.length += ends[last] - from;
      frameEnds.push(words.length);
    }
  }

  finish(): RecordedTrace | undefined {
    const { algorithm, words, frameEnds } = this;
    return algorithm && { algorithm, words: words.slice(), frameEnds: frameEnds.slice() };
  }
}
