import type { MazeId } from '../game/ids';
import { BOOK_LIMITS } from './book';

/** A maze of the user's own, as the database packs it. A kept book holds its own copy, name included. */
export interface OwnMaze {
  readonly id: MazeId;
  readonly packed: Uint8Array;
}

/** Names a maze of a book whatever its position: `word`, an included maze's id, or a generated one's number from 0. */
export type EntryKey = string;

/**
 * What the user has done to single mazes. It may name mazes that the settings leave out for now, so that lowering the
 * count and raising it again loses nothing.
 */
export interface MazeChanges {
  readonly sequence?: readonly EntryKey[];
  readonly removed?: readonly EntryKey[];
  readonly rerolls?: Readonly<Record<EntryKey, number>>;
  readonly replacements?: Readonly<Record<EntryKey, OwnMaze>>;
}

interface Contents {
  readonly count: number;
  readonly text?: string;
  readonly include?: readonly OwnMaze[];
  readonly changes?: MazeChanges;
}

const WORD = 'word';

/** Which mazes a book prints, and in which order. The methods that change one return the book's new `changes`. */
export class Arrangement {
  /** The mazes that are printed. */
  readonly keys: readonly EntryKey[];
  /** The mazes of the unchanged book. */
  readonly original: readonly EntryKey[];
  private readonly changes: MazeChanges;
  private readonly included: readonly EntryKey[];

  constructor({ count, text, include = [], changes = {} }: Contents) {
    this.changes = changes;
    this.included = include.map(({ id }) => id);
    const own = [...(text?.trim() ? [WORD] : []), ...this.included];
    // The count comes straight from a field, and a wrong one is refused only later.
    const generated = Array.from({ length: Math.min(count, BOOK_LIMITS.count.max) }, (_, number) => String(number));
    this.original = [...own, ...generated];
    const [exists, moved, removed] = [this.original, changes.sequence, changes.removed].map((keys) => new Set(keys));
    const isNew = (key: EntryKey): boolean => !moved.has(key);
    const all = [...own.filter(isNew), ...moved, ...generated.filter(isNew)];
    this.keys = all.filter((key) => exists.has(key) && !removed.has(key));
  }

  /** How many rerolled or replaced mazes the settings leave out. */
  get leftOut(): number {
    const { rerolls, replacements, removed = [] } = this.changes;
    const changed = Object.keys({ ...rerolls, ...replacements });
    return changed.filter((key) => !this.original.includes(key) && !removed.includes(key)).length;
  }

  /** The mazes of the user's own that are printed. */
  get ownIds(): MazeId[] {
    return this.keys.flatMap((key) => this.changes.replacements?.[key]?.id ?? (this.included.includes(key) ? key : []));
  }

  canReroll(key: EntryKey): boolean {
    return !this.included.includes(key);
  }

  /** It also takes back a replacement. */
  reroll(key: EntryKey): MazeChanges {
    const { rerolls = {}, replacements: { [key]: _, ...replacements } = {} } = this.changes;
    return { ...this.changes, replacements, rerolls: { ...rerolls, [key]: (rerolls[key] ?? 0) + 1 } };
  }

  replace(key: EntryKey, maze: OwnMaze): MazeChanges {
    return { ...this.changes, replacements: { ...this.changes.replacements, [key]: maze } };
  }

  remove(key: EntryKey): MazeChanges {
    return { ...this.changes, removed: [...(this.changes.removed ?? []), key] };
  }

  move(key: EntryKey, position: number): MazeChanges {
    const printed = this.keys.filter((other) => other !== key);
    printed.splice(position, 0, key);
    return { ...this.changes, sequence: [...new Set([...printed, ...(this.changes.sequence ?? [])])] };
  }

  /** Drops all that is known of that maze, so that it comes as new if it is included again. */
  forget(key: EntryKey): MazeChanges {
    const { sequence, removed, replacements: { [key]: _, ...replacements } = {} } = this.changes;
    const isOther = (other: EntryKey): boolean => other !== key;
    return { ...this.changes, sequence: sequence?.filter(isOther), removed: removed?.filter(isOther), replacements };
  }
}
