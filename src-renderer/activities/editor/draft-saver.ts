import type { Outbox } from '#renderer/host/outbox';
import type { History } from '#shared/editor/history';
import type { PlayerId } from '#shared/game/ids';
import { toSentMaze } from '#shared/ipc/editing';

const SAVE_AFTER_MS = 300;
/** Marks a draft that has never been saved: no undo can reach this state. */
const NEVER = {};

/** Keeps a draft in the database for as long as it holds work that is in no file and not in the library. */
export class DraftSaver {
  isOpen = false;
  private savedState: object | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly outbox: Pick<Outbox, 'write'>,
    private readonly player: PlayerId,
    private readonly history: History,
    isUnsaved: boolean,
  ) {
    this.savedState = isUnsaved ? NEVER : undefined;
  }

  get isUnsaved(): boolean {
    return this.history.latest !== this.savedState;
  }

  /** `write` says whether it put the draft, as it is now, into a file or the library. */
  async saveWith(write: () => Promise<boolean>): Promise<void> {
    const state = this.history.latest;
    if (!(await write())) return;
    this.savedState = state;
    this.noteChange();
  }

  /** An open draft is on the stage again after the next start. */
  setOpen(isOpen: boolean): void {
    if (isOpen !== this.isOpen) this.noteChange();
    this.isOpen = isOpen;
  }

  noteChange(): void {
    this.timer ??= setTimeout(() => this.flush(), SAVE_AFTER_MS);
  }

  flush(): void {
    if (this.timer === undefined) return;
    clearTimeout(this.timer);
    this.timer = undefined;
    const { player, isOpen } = this;
    const { draft } = this.history;
    const stored = this.isUnsaved && {
      maze: toSentMaze(draft.data),
      way: Uint32Array.from(draft.contents.way),
      isOpen,
    };
    void this.outbox.write('draft.save', { player, draft: stored || undefined });
  }
}
