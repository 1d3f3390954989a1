import type { Draft, Furniture } from './draft';
import { type Edit, FurnitureEdit } from './edits';

type Stroke = readonly Edit[];

/** The only way to change a draft. Undo and redo take a whole stroke, without limit. */
export class History {
  private readonly done: Stroke[] = [];
  private undone: Stroke[] = [];
  private open: Edit[] = [];
  private hasFurnished = false;

  constructor(
    readonly draft: Draft,
    private readonly onEdit: (edit: Edit) => void = () => undefined,
  ) {}

  /** Names the state: two are equal only if undo and redo lead from one to the other. Undefined at the beginning. */
  get latest(): object | undefined {
    return this.done.at(-1);
  }

  get canUndo(): boolean {
    return this.done.length > 0;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  make(edit: Edit): void {
    this.open.push(edit);
    this.swap([edit]);
  }

  /** A stroke keeps only the furniture that it began with. */
  furnish(changes: Partial<Furniture>): void {
    const edit = new FurnitureEdit({ ...this.draft.furniture, ...changes });
    if (!this.hasFurnished) this.open.push(edit);
    this.hasFurnished = true;
    this.swap([edit]);
  }

  /** Returns whether the stroke changed anything. */
  endStroke(): boolean {
    const stroke = this.takeOpen();
    if (stroke.length === 0) return false;
    this.done.push(stroke);
    this.undone = [];
    return true;
  }

  /** As if the stroke had not been begun. */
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
    this.hasFurnished = false;
    return this.open.splice(0);
  }

  private swap(edits: Stroke): void {
    for (const edit of edits) {
      edit.swap(this.draft);
      this.onEdit(edit);
    }
  }
}
