import { batch, effect, signal } from '@preact/signals';
import { hasSquareCells } from '#renderer/board/scene/shapes';
import type { Actions, Activity, DragReceiver, Gait } from '#renderer/shell/activity';
import type { Condition } from '#renderer/shell/notices';
import type { Services } from '#renderer/shell/services';
import type { Draft, DraftContents } from '#shared/editor/draft';
import type { Edit } from '#shared/editor/edits';
import { History } from '#shared/editor/history';
import { type Loss, lossInWords } from '#shared/editor/losses';
import { EDITOR_TOOLS, type EditorTool, Pen } from '#shared/editor/pen';
import { Sheet, type SheetSize } from '#shared/editor/sheet';
import type { PlayerId } from '#shared/game/ids';
import { type Arrow, Steering } from '#shared/game/steering';
import type { Spot } from '#shared/grid/geometry';
import type { Cell } from '#shared/grid/grid';
import { kindNamed } from '#shared/pieces/pieces';
import { t } from '#shared/text/translate';
import { Chords } from '../play/chords';
import { DraftChecker } from './draft-checker';
import { DraftSaver } from './draft-saver';
import { EditorScene } from './editor-scene';
import { Filler } from './filler';
import { KeyCursor } from './key-cursor';

/** A draft on the board. It hands each input to the pen, and tells the other parts what has changed. */
export class Editor implements Activity, DragReceiver {
  readonly coversGame = true;
  readonly repeatsArrows = true;
  readonly actions: Actions = {
    undo: { run: () => this.undo(), applies: () => this.can('undo') },
    redo: { run: () => this.redo(), applies: () => this.can('redo') },
  };
  readonly dragReceiver: DragReceiver = this;
  readonly player: PlayerId;
  readonly tool = signal<EditorTool>('wall');
  /** The cells that are marked out, to be carved again. */
  readonly area = signal<readonly Cell[]>([]);
  readonly checker: DraftChecker;
  readonly filler: Filler;
  readonly saver: DraftSaver;
  private readonly history: History;
  private readonly pen: Pen;
  private readonly scene: EditorScene;
  private readonly cursor: KeyCursor;
  private readonly keys: Chords;
  /** Counts finished changes, for the panels. */
  private readonly revision = signal(0);
  private isChanging = false;
  private hasToldKeys = false;
  private stopWatching: (() => void) | undefined;

  constructor(
    private readonly services: Services,
    private readonly current: Draft,
    { isUnsaved = false } = {},
  ) {
    this.player = services.players.id;
    this.history = new History(
      current,
      (edit) => this.onEdit(edit),
      (losses) => this.showLosses(losses),
    );
    this.pen = new Pen(this.history, (cells) => {
      this.area.value = cells;
    });
    this.checker = new DraftChecker(services, current);
    this.saver = new DraftSaver(services.outbox, this.player, this.history, isUnsaved);
    this.scene = new EditorScene(services.board, current, this.pen, this.tool);
    this.cursor = new KeyCursor(current, this, this.pen, (spot) => this.scene.pointAt(spot, 'keys'));
    this.keys = new Chords(this.cursor, { hasDiagonals: this.steering.hasDiagonals, isOnStairs: () => false });
    this.filler = new Filler(services, this);
  }

  /** Reading it subscribes to its changes, like reading a signal. */
  get draft(): Draft {
    this.revision.value;
    return this.current;
  }

  get steering(): Steering {
    return new Steering(this.current.grid);
  }

  get tools(): readonly EditorTool[] {
    const { grid } = this.draft;
    return EDITOR_TOOLS.filter((tool) => {
      if (tool === 'stairs') return grid.geometry.floors.length > 1;
      return tool === 'crossing' ? hasSquareCells(grid) : grid.isPlainSquare || !kindNamed(tool)?.needsPlainSquares;
    });
  }

  get size(): SheetSize {
    return new Sheet(this.history).size;
  }

  can(step: 'undo' | 'redo'): boolean {
    this.revision.value;
    return step === 'undo' ? this.history.canUndo : this.history.canRedo;
  }

  start(): void {
    const { board } = this.services;
    this.scene.show();
    this.stopWatching = effect(() => {
      this.scene.showArea(this.area.value);
      this.scene.showFindings(this.checker.shown);
    });
    this.checker.check();
    this.saver.setOpen(true);
    board.surface.classList.add('drawing');
  }

  stop(): void {
    this.interrupt();
    this.stopWatching?.();
    this.checker.forget();
    this.filler.cancel();
    this.services.board.surface.classList.remove('drawing');
  }

  interrupt(): void {
    this.keys.stop();
    this.lift();
    this.saver.flush();
  }

  tick(now: number): boolean {
    return this.keys.tick(now);
  }

  hover(spot: Spot | undefined): void {
    this.scene.pointAt(spot, 'pointer');
    if (spot && !this.pen.isDown) this.cursor.jumpTo(spot);
  }

  pressArrow(arrow: Arrow, gait: Gait): void {
    const { board, notices } = this.services;
    if (!this.hasToldKeys && !notices.current.peek()) notices.inform(t('editor.byKeys'));
    this.hasToldKeys = true;
    this.keys.press(arrow, gait, performance.now());
    board.takeFocus();
    board.redraw();
  }

  releaseArrow(arrow: Arrow): void {
    this.keys.release(arrow);
  }

  pressKey(code: string): boolean {
    if (code === 'Space') this.cursor.useTool();
    else if (code === 'BracketLeft') this.turnTool(-1);
    else if (code === 'BracketRight') this.turnTool(1);
    else return false;
    return true;
  }

  choose(tool: EditorTool): void {
    this.lift();
    this.tool.value = tool;
    this.area.value = [];
    this.services.board.takeFocus();
    this.services.board.redraw();
  }

  press(spot: Spot, tool = this.tool.value): void {
    this.lift();
    this.pen.press(tool, spot);
    this.scene.followStroke();
  }

  moveTo(spot: Spot, leaps?: boolean): void {
    this.pen.moveTo(spot, leaps);
    this.scene.followStroke();
  }

  lift(): void {
    if (this.pen.isDown) this.attempt(() => this.pen.lift());
  }

  /** Finishes a stroke, a fill or typed text that is under way. Resolves to false if one of them fails. */
  finishInput(): Promise<boolean> {
    this.lift();
    if (document.activeElement instanceof HTMLInputElement) this.services.board.takeFocus();
    return this.filler.finish();
  }

  abandon(): void {
    this.attempt(() => this.pen.abandon());
  }

  /** Cancels the current stroke, or else the marked area. Returns false if there is neither. */
  cancelStrokeOrArea(): boolean {
    if (this.pen.isDown) this.abandon();
    else if (this.area.value.length > 0) this.area.value = [];
    else return false;
    return true;
  }

  undo(): void {
    this.change(() => this.history.undo());
  }

  redo(): void {
    this.change(() => this.history.redo());
  }

  setContents(changes: Partial<DraftContents>): void {
    this.change(() => this.history.setContents(changes));
  }

  /** Returns whether it could. */
  resize(size: SheetSize): boolean {
    return this.changeSheet((sheet) => sheet.resize(size));
  }

  changeSheet(work: (sheet: Sheet) => void): boolean {
    return this.change(() => work(new Sheet(this.history)));
  }

  /** Fills the marked area, or else the whole sheet, with a maze. */
  fill(): Promise<boolean> {
    this.lift();
    return this.filler.fill(this.area.value);
  }

  /** The error stays until the draft or the typed name changes. */
  showError(error: unknown): void {
    const { name } = this.filler;
    const isUnchanged = this.whileUnchanged();
    this.services.notices.report(error, undefined, () => isUnchanged() && this.filler.name === name);
  }

  private showLosses(losses: readonly Loss[]): void {
    const things = losses.map(lossInWords).join(', ');
    const undo = { label: t('puzzle.undo'), run: () => this.undo() };
    this.services.notices.warn(t('editor.tookAway', { things }), this.whileUnchanged(), undo);
  }

  private whileUnchanged(): Condition {
    const { latest } = this.history;
    return () => {
      this.revision.value;
      return this.services.stage.activity === this && this.history.latest === latest;
    };
  }

  private turnTool(by: 1 | -1): void {
    const { tools } = this;
    this.choose(tools.at((tools.indexOf(this.tool.value) + by) % tools.length) as EditorTool);
  }

  /** Makes the change as one step of the undo history. */
  private change(work: () => void): boolean {
    this.lift();
    return this.attempt(work);
  }

  private attempt(work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      this.history.abandonStroke();
      this.showError(error);
      return false;
    } finally {
      this.history.endStroke();
      this.settle();
    }
  }

  private onEdit({ touches }: Edit): void {
    this.scene.showEdit(touches);
    if (this.isChanging) return;
    this.isChanging = true;
    this.filler.cancel();
    this.checker.forget();
  }

  private settle(): void {
    const hasNewCells = this.scene.followStroke();
    if (!this.isChanging) return;
    this.isChanging = false;
    batch(() => {
      this.revision.value++;
      if (hasNewCells) this.area.value = [];
    });
    this.checker.check();
    this.saver.noteChange();
  }
}
