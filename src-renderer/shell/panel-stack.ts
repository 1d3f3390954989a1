import { signal } from '@preact/signals';
import type { JobId } from '#shared/game/ids';
import type { MazeSummary } from '#shared/ipc/records';
import type { ScoreTableId } from '#shared/modes/maze/scores';
import type { ModeId } from '#shared/modes/registry';

/** A mode's own dialogs have ids that begin with its id. */
export type DialogId =
  | 'modes'
  | 'dailies'
  | 'newMaze'
  | 'fromPicture'
  | 'draw'
  | 'resize'
  | 'compare'
  | 'micromouse'
  | 'help'
  | 'search'
  | 'continue'
  | 'library'
  | 'drafts'
  | 'books'
  | 'bin'
  | 'scores'
  | 'players'
  | 'backups'
  | 'share'
  | 'export'
  | 'book'
  | 'openAs'
  | 'settings'
  | 'recent'
  | 'about'
  | `${ModeId}.${string}`;

/** What a dialog can be opened on, if not on the maze in play. */
export interface DialogSubjects {
  readonly scores?: { readonly maze?: Pick<MazeSummary, 'id' | 'name'>; readonly table?: ScoreTableId };
  /** The job that first opened the file. */
  readonly openAs?: JobId;
  /** The job that first opened the picture. */
  readonly fromPicture?: JobId;
  /** An easy maze for a small child, in place of the remembered choices. */
  readonly newMaze?: { readonly preset: 'child' };
  /** What has been typed already. */
  readonly search?: string;
  /** The format to open on, in place of the last one. */
  readonly export?: { readonly format: string };
}

/** In the order in which Esc closes them. Panels come before messages, which can appear at any moment. */
const LAYERS = ['question', 'panel', 'message', 'veil'] as const;
export type EscapeLayer = (typeof LAYERS)[number];

/** Which dialog is open, and what Esc closes next. */
export class PanelStack {
  readonly dialog = signal<DialogId>();
  subjects: DialogSubjects = {};
  onClosed: ((layer: EscapeLayer) => void) | undefined;
  private readonly closers: Record<EscapeLayer, (() => void)[]> = { question: [], panel: [], message: [], veil: [] };

  /** Returns a function that takes the panel off the stack again. */
  push(close: () => void, layer: EscapeLayer): () => void {
    const closers = this.closers[layer];
    closers.push(close);
    return () => {
      closers.splice(closers.indexOf(close), 1);
      this.onClosed?.(layer);
    };
  }

  /** Returns false if nothing is open. */
  closeTopmost(): boolean {
    const close = LAYERS.map((layer) => this.closers[layer].at(-1)).find(Boolean);
    close?.();
    return close !== undefined;
  }

  open(dialog: DialogId, subjects: DialogSubjects = {}): void {
    this.subjects = subjects;
    this.dialog.value = dialog;
  }

  /** Returns a function that closes the dialog that is open now, but not one that was opened since. */
  closerOfDialog(): () => void {
    const { subjects } = this;
    return () => this.subjects === subjects && this.closeDialog();
  }

  closeDialog(): void {
    this.dialog.value = undefined;
  }
}
