import { signal } from '@preact/signals';

export type DialogId = 'newMaze' | 'help' | 'continue' | 'library' | 'scores' | 'recovery';

/** Which dialog is open, and what Esc closes next. */
export class PanelStack {
  readonly dialog = signal<DialogId>();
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

  open(dialog: DialogId): void {
    this.dialog.value = dialog;
  }

  closeDialog(): void {
    this.dialog.value = undefined;
  }
}
