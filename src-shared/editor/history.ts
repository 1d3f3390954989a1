import type { Draft, DraftContents } from './draft';
import { ContentsEdit, type Edit } from './edits';
import { type Inventory, inventoryOf, type Loss, type LossKind, lossesBetween } from './losses';

type Stroke = readonly Edit[];

/** The only way to change a draft. Undo and redo take a whole stroke, without limit. */
export class History {
  private readonly done: Stroke[] = [];
  private undone: Stroke[] = [];
  private open: Edit[] = [];
  private hasSavedContents = false;
  /** What the draft held when the open stroke began. */
  private before: Inventory | undefined;
  private meantToGo: readonly LossKind[] = [];

  constructor(
    readonly draft: Draft,
    private readonly onEdit: (edit: Edit) => void = () => undefined,
    /** Called after a stroke that removed more than it was meant to. */
    private readonly onLoss: (losses: readonly Loss[]) => void = () => undefined,
  ) {}

  /** Identifies the current state. Undoing or redoing back to it gives the same object. Undefined before any edit. */
  get latest(): object | undefined {
    return this.done.at(-1);
  }

  get canUndo(): boolean {
    return this.done.length > 0;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  /** Says what the current or next stroke is meant to remove, so that it is not reported as a loss. */
  expectToLose(kinds: readonly LossKind[]): void {
    this.meantToGo = kinds;
  }

  make(edit: Edit): void {
    this.before ??= inventoryOf(this.draft);
    this.open.push(edit);
    this.swap([edit]);
  }

  /** Only the first such change in a stroke is recorded, since undoing it restores the state before the stroke. */
  setContents(changes: Partial<DraftContents>): void {
    this.before ??= inventoryOf(this.draft);
    const edit = new ContentsEdit({ ...this.draft.contents, ...changes });
    if (!this.hasSavedContents) this.open.push(edit);
    this.hasSavedContents = true;
    this.swap([edit]);
  }

  /** Returns whether the stroke changed anything. */
  endStroke(): boolean {
    const { before, meantToGo } = this;
    const stroke = this.takeOpen();
    if (!before) return false;
    this.done.push(stroke);
    this.undone = [];
    const losses = lossesBetween(before, inventoryOf(this.draft)).filter(({ kind }) => !meantToGo.includes(kind));
    if (losses.length > 0) this.onLoss(losses);
    return true;
  }

  /** Reverts the open stroke, and leaves nothing to redo. */
  abandonStroke(): void {
    this.swap(this.takeOpen().toReversed());
  }

  undo(): void {
    this.endStroke();
    const stroke = this.done.pop();
    if (!stroke) return;
    this.undone.push(stroke);
    this.swap(stroke.toReversed());
  }

  redo(): void {
    this.endStroke();
    const stroke = this.undone.pop();
    if (!stroke) return;
    this.done.push(stroke);
    this.swap(stroke);
  }

  private takeOpen(): Stroke {
    this.hasSavedContents = false;
    this.before = undefined;
    this.meantToGo = [];
    return this.open.splice(0);
  }

  private swap(edits: Stroke): void {
    for (const edit of edits) {
      edit.swap(this.draft);
      this.onEdit(edit);
    }
  }
}
