import type { Cell } from '../grid/grid';

/** The lines of pseudocode that an algorithm can report. Each algorithm has some of them, in words of its own. */
export const LINES = ['start', 'take', 'skip', 'exit', 'open', 'add', 'back', 'done'] as const;
export type Line = (typeof LINES)[number];

export type StructureKind = 'rooms' | 'stack' | 'walls' | 'sets' | 'wallHeap' | 'queue' | 'cellHeap';

/** The algorithms that report their lines, with the data structures that each shows. */
export const STRUCTURES = {
  bfs: ['queue'],
  dfs: ['stack'],
  'a-star': ['cellHeap'],
  backtracker: ['stack'],
  prim: ['wallHeap'],
  kruskal: ['walls', 'sets'],
  division: ['rooms'],
} as const satisfies Record<string, readonly StructureKind[]>;
export type TracedId = keyof typeof STRUCTURES;
export const TRACED_IDS = Object.keys(STRUCTURES) as TracedId[];

/** Whether a recording takes one step for each step of the algorithm, as a race needs, or one for each line. */
export const TRACE_DETAILS = ['steps', 'lines'] as const;
export type TraceDetail = (typeof TRACE_DETAILS)[number];

/** One item of a data structure. A field that does not apply is 0. */
export interface Entry {
  /** A cell of the maze itself, even where the recording is only a sample. For a set, any of its cells. */
  readonly cell: Cell;
  /** The cell on the other side of a wall, or the opposite corner of a room. */
  readonly other: Cell;
  /** The steps from the start, a wall's weight, or the size of a set. */
  readonly value: number;
  /** The h of A*. */
  readonly estimate: number;
}

export function entryOf(cell: Cell, other = 0, value = 0, estimate = 0): Entry {
  return { cell, other, value, estimate };
}

/**
 * For each frame, `words` holds a bit for each line that ran, and the two cells that the last line worked on. Then, for
 * each structure, come its length, the number of entries that follow, and four words for each.
 */
export interface RecordedTrace {
  readonly algorithm: TracedId;
  readonly words: Uint32Array;
  /** For each frame, where its words end. */
  readonly frameEnds: Uint32Array;
}

export interface ShownStructure {
  readonly kind: StructureKind;
  readonly length: number;
  /** The entries that would be taken first, in that order. */
  readonly front: readonly Entry[];
}

export interface TraceFrame {
  /** The lines that ran in the frame's last step. */
  readonly lines: readonly Line[];
  /** What the last of them worked on. */
  readonly current: Entry | undefined;
  readonly structures: readonly ShownStructure[];
}

/** The state after `frame` frames. At 0, nothing has run. */
export function traceAt({ algorithm, words, frameEnds }: RecordedTrace, frame: number): TraceFrame {
  let at = frameEnds[frame - 2] ?? 0;
  const next = (): number => (at < (frameEnds[frame - 1] ?? 0) ? words[at++] : 0);
  const [bits, cell, other] = [next(), next(), next()];
  return {
    lines: LINES.filter((_, line) => bits & (1 << line)),
    current: cell ? entryOf(cell, other) : undefined,
    structures: STRUCTURES[algorithm].map((kind) => ({
      kind,
      length: next(),
      front: Array.from({ length: next() }, () => entryOf(next(), next(), next(), next())),
    })),
  };
}
