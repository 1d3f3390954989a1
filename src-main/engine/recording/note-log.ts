import type { Cell } from '#shared/grid/grid';
import { MOST_NOTED_CELLS, type Note, type NoteKind, type RecordedNotes } from '#shared/recording/notes';
import { WordList } from '#shared/util/lists';

/** The notes may take up 4 MiB. */
const MOST_WORDS = 2 ** 20;

/** The notes of a recording. If they exceed the limits, all are dropped, because a partial set would mislead. */
export class NoteLog {
  private kind: NoteKind | undefined;
  /** Undefined once the limits have been exceeded. */
  private notes: Uint32Array | undefined;
  private readonly changes = new WordList();
  private readonly frameEnds = new WordList();

  constructor(gridSize: number) {
    if (gridSize <= MOST_NOTED_CELLS) this.notes = new Uint32Array(gridSize);
  }

  write(kind: NoteKind, cell: Cell, note: Note): void {
    const { notes, changes } = this;
    if (!notes || notes[cell] === note) return;
    this.kind = kind;
    changes.push(cell);
    changes.push(notes[cell] ^ note);
    notes[cell] = note;
    if (changes.length > MOST_WORDS) this.notes = undefined;
  }

  endFrame(): void {
    this.frameEnds.push(this.changes.length);
  }

  /** Merges the frames in pairs. */
  halve(): void {
    const { frameEnds } = this;
    const { items, length } = frameEnds;
    frameEnds.length = 0;
    for (let first = 0; first < length; first += 2) frameEnds.push(items[Math.min(first + 1, length - 1)]);
  }

  finish(): RecordedNotes | undefined {
    const { kind, notes, changes, frameEnds } = this;
    return kind && notes && { kind, changes: changes.slice(), frameEnds: frameEnds.slice() };
  }
}
