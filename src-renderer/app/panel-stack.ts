import { signal } from '@preact/signals';
import type { MazeSummary, Table } from '../../src-shared/ipc/records';

export type DialogId =
  | 'newMaze'
  | 'help'
  | 'continue'
  | 'library'
  | 'scores'
  | 'recovery'
  | 'share'
  | 'export'
  | 'book'
  | 'openAs'
  | 'settings'
  | 'recent'
  | 'about';

/** What a dialog can be opened on, if not on the maze in play. */
export interface DialogSubjects {
  readonly scores?: { readonly maze?: Pick<MazeSummary, 'id' | 'name'>; readonly table?: Table };
}

/** Which dialog is open, and what Esc closes next. */
export class PanelStack {
  readonly dialog = signal<DialogId>();
  subjects: DialogSubjects = {};
  private readonly closers: (() => void)[] = [];

  /** Returns the way to take the panel off the stack again. */
  push(close: () => void): () => void {
    this.closers.push(close);
    return () => this.closers.splice(this.closers.indexOf(close), 1);
  }

  /** Returns false if no panel is open. */
  closeTopmost(): boolean {
    const close = this.closers.at(-1);
    close?.();
    return close !== undefined;
  }

  open(dialog: DialogId, subjects: DialogSubjects = {}): void {
    this.subjects = subjects;
    this.dialog.value = dialog;
  }

  closeDialog(): void {
    this.dialog.value = undefined;
  }
}
