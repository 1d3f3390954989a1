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

/** The player opens a panel; a message comes and goes by itself. */
export type Layer = 'panel' | 'message';

/** Which dialog is open, and what Esc closes next. */
export class PanelStack {
  readonly dialog = signal<DialogId>();
  subjects: DialogSubjects = {};
  private readonly closers: Record<Layer, (() => void)[]> = { panel: [], message: [] };

  /** Returns the way to take the panel off the stack again. */
  push(close: () => void, layer: Layer): () => void {
    const closers = this.closers[layer];
    closers.push(close);
    return () => closers.splice(closers.indexOf(close), 1);
  }

  /** Returns false if nothing is open. Panels go first, or a message that turns up just then would take their Esc. */
  closeTopmost(): boolean {
    const close = this.closers.panel.at(-1) ?? this.closers.message.at(-1);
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
