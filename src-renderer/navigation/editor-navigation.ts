import { effect, untracked } from '@preact/signals';
import { Draft } from '#shared/editor/draft';
import type { EditorTool } from '#shared/editor/pen';
import { blankDraft, checkEditable, type SheetSize } from '#shared/editor/sheet';
import type { MazeId, OpenMaze } from '#shared/game/ids';
import type { GridKind } from '#shared/grid/build';
import { type DraftRow, type StoredDraft, toSentMaze } from '#shared/ipc/editing';
import { Maze } from '#shared/maze/maze';
import { t } from '#shared/text/translate';
import { Editor } from '../activities/editor/editor';
import { Trial } from '../activities/editor/trial';
import { type Setup, setupOf } from '../activities/play/setup';
import type { Services } from '../shell/services';
import type { Director } from './director';
import type { GameRequest } from './mode';

/** Opens and closes the editor. A player has one draft, which moves to the library when they begin another. */
export class EditorNavigation {
  private editor: Editor | undefined;
  /** The id of the draft as main last opened it, or of the maze that the draft began as. */
  private published: MazeId | undefined;

  constructor(
    private readonly services: Services,
    private readonly director: Director,
  ) {
    effect(() => {
      if (services.stage.activity && !services.stage.coversGame) untracked(() => this.onGameShown());
    });
  }

  /** Whether the draft has the stage, to be drawn or tried. */
  get isOpen(): boolean {
    return this.services.stage.activityOf(Editor) !== undefined || this.services.stage.activityOf(Trial) !== undefined;
  }

  /** At start-up, opens a draft that was open when the program quit or crashed. */
  async reopen(): Promise<void> {
    const { stage } = this.services;
    const stored = stage.activity ? null : await this.load();
    if (stored?.isOpen && !stage.activity && !stage.isLoading) this.present(this.restore(stored));
  }

  async hasClosedDraft(): Promise<boolean> {
    return !this.isOpen && (await this.ownEditor()) !== undefined;
  }

  async resumeDraft(): Promise<void> {
    await this.director.load(
      () => this.ownEditor(),
      (editor) => this.present(editor),
    );
  }

  /** The latest first, with all that has been drawn so far. */
  async listDrafts(): Promise<readonly DraftRow[]> {
    const { client, outbox, players } = this.services;
    this.editor?.saver.flush();
    await outbox.settled();
    return client.call('draft.list', { player: players.id });
  }

  async openDraft({ draft, isLoaded }: DraftRow): Promise<void> {
    const { outbox, players } = this.services;
    if (isLoaded && (this.openEditor || outbox.saveError.value)) return this.resumeDraft();
    await this.director.save();
    if (!(await outbox.writeNow('draft.choose', { player: players.id, draft }))) return;
    if (!this.openEditor) return this.resumeDraft();
    // The page starts afresh on that draft, so that the copy on the stage is not written over it.
    outbox.close();
    location.reload();
  }

  draw(kind: GridKind, size: SheetSize, tool: EditorTool): Promise<void> {
    return this.reporting(async () => {
      const draft = blankDraft(kind, size);
      if ((await this.mayReplace()) && (await this.begin(draft))) this.editor?.choose(tool);
    });
  }

  /** The only way to open an existing maze in the editor, since doing so makes later runs on it assisted. */
  edit({ id, data }: OpenMaze, { isStored = false, isNew = false } = {}): Promise<void> {
    const { assistance, jobs, stage } = this.services;
    return this.reporting(async () => {
      checkEditable(data);
      if (!(await this.mayReplace())) return;
      // These mazes can be ranked: a level or a daily has a seed, and a puzzle has pieces.
      const isKnown =
        isStored ||
        data.recipe?.seed !== undefined ||
        data.pieces !== undefined ||
        (await this.director.findSaved(jobs.nextId(), { maze: id }).catch(() => null)) !== null;
      // At start-up, show a game first, so that there is something to return to if the player declines.
      if (isKnown && !stage.activity && !(await assistance.hadHelp(id))) await this.director.begin();
      const reveal = (): Promise<boolean> => this.begin(Draft.of(Maze.from(data)), id);
      if (await assistance.permitEditing(id, isKnown && !isNew, reveal)) this.noteSeen(id);
    });
  }

  async editStored(maze: MazeId, name: string): Promise<void> {
    const { client, stage } = this.services;
    await stage.load(
      t('work.opening'),
      (job) => client.call('library.load', { job, maze }),
      ({ id, data }) => void this.edit({ id, data: { ...data, name } }, { isStored: true }),
    );
  }

  /** Edits a maze as soon as it is generated. One that `isNew` has no runs that could lose their rank, so nobody is asked. */
  async editOrdered({ label = t('work.opening'), fetch }: GameRequest, { isNew }: { isNew: boolean }): Promise<void> {
    const { notices, stage } = this.services;
    await stage.load(label, fetch, async ({ setup: { id, maze }, warning }) => {
      await this.edit({ id, data: maze.data }, { isNew });
      if (warning && this.isOpen) notices.warn(warning);
    });
  }

  /** One key edits the maze on the stage, tries the draft, and comes back to it. */
  async toggle(): Promise<void> {
    const { stage } = this.services;
    stage.activity?.skip?.();
    const setup = this.director.setup.value;
    if (stage.activityOf(Editor)) await this.tryOut();
    else if (this.openEditor && setup && setup.id === this.published) this.present(this.openEditor);
    else if (setup) await this.edit({ id: setup.id, data: setup.maze.data });
  }

  async tryOut(): Promise<void> {
    await this.director.load(
      () => this.publish(),
      (setup) => this.director.showInsteadOfGame(new Trial(this.services, setup, () => this.tryOut()), setup),
    );
  }

  /** Makes the draft the maze on the stage, to be exported or shared. Resolves to whether it did. */
  async publishForExport(): Promise<boolean> {
    const editor = this.isOpen ? this.editor : undefined;
    return editor !== undefined && (await this.isReady(editor)) && this.publishAsSeen();
  }

  /** `write` saves or keeps the maze on the stage, and says whether it did. */
  async save(write: () => Promise<boolean>): Promise<void> {
    const { notices } = this.services;
    const editor = this.isOpen ? this.editor : undefined;
    if (!editor) return void (await write());
    const isLost = (): boolean => this.isOpen && editor.checker.verdict?.winnable === 'no';
    if (!(await this.isReady(editor))) return;
    // Starting a trial has cleared the verdict.
    if (!editor.checker.verdict) editor.checker.check();
    await editor.checker.settled();
    if (isLost() && !(await notices.ask(t('editor.saveLost'), t('editor.saveAnyway'), isLost))) return;
    await editor.saver.saveWith(async () => (await this.publishAsSeen()) && write());
  }

  /** Finishes pending input, and asks before leaving out a drawn solution that has no maze around it yet. */
  private async isReady(editor: Editor): Promise<boolean> {
    const isUnfilled = (): boolean => this.isOpen && editor.draft.hasUnfilledWay;
    if (!(await editor.finishInput())) return false;
    return !isUnfilled() || this.services.notices.ask(t('editor.unfilled'), t('editor.leaveOut'), isUnfilled);
  }

  /** A published maze can be played for a rank, so note that its author has seen the solution. */
  private async publishAsSeen(): Promise<boolean> {
    const setup = await this.publish();
    if (setup) this.noteSeen(setup.id);
    return setup !== undefined;
  }

  /** Makes the player's runs on that maze assisted, whether or not they have a game on it now. */
  private noteSeen(maze: MazeId): void {
    const { assistance, outbox, players } = this.services;
    assistance.noteHelp(maze);
    void outbox.write('editor.noteHelp', { maze, player: players.id });
  }

  /** Makes the draft, as it is now, the maze on the stage. */
  private async publish(): Promise<Setup | undefined> {
    const { editor } = this;
    if (!editor || !this.isOpen || !(await editor.finishInput())) return undefined;
    const { data } = editor.draft;
    const id = await this.services.client.call('editor.open', { maze: toSentMaze(data), after: this.published });
    if (editor !== this.editor || !this.isOpen) return undefined;
    this.published = id;
    this.director.setup.value = setupOf({ id, data }, 'adventure');
    return this.director.setup.value;
  }

  /** The editor whose draft is on the stage, or behind a viewer such as the solvers' race. */
  private get openEditor(): Editor | undefined {
    return this.editor?.saver.isOpen ? this.editor : undefined;
  }

  private async mayReplace(): Promise<boolean> {
    const { stage, notices } = this.services;
    const old = await this.ownEditor();
    if (!old?.saver.isUnsaved) return true;
    if (!stage.activity) this.present(old);
    const question = [t('editor.replaceDraft'), ...(old.draft.hasUnfilledWay ? [t('editor.unfilled')] : [])];
    return notices.ask(question.join(' '), t('editor.replace'));
  }

  private begin(draft: Draft, origin?: MazeId): Promise<boolean> {
    const fetch = async (): Promise<Editor | undefined> =>
      (await this.keepOldDraft()) ? new Editor(this.services, draft) : undefined;
    return this.director.load(fetch, (editor) => this.present(editor, origin));
  }

  /** Moves unsaved work into the library. Resolves to false if it could not, and then nothing may take its place. */
  private async keepOldDraft(): Promise<boolean> {
    const { client, outbox } = this.services;
    const old = await this.ownEditor();
    if (!old?.saver.isUnsaved) return true;
    const maze = await client.call('editor.open', { maze: toSentMaze(old.draft.data) });
    this.noteSeen(maze);
    return outbox.writeNow('library.keep', { maze, name: t('editor.oldDraft') });
  }

  private present(editor: Editor, origin?: MazeId): void {
    this.services.notices.clear();
    if (editor !== this.editor) {
      // The old draft's pending save must not arrive after the new draft's.
      this.editor?.saver.flush();
      // The new draft must not be saved to the old draft's file.
      this.published = origin;
    }
    this.editor = editor;
    this.director.showInsteadOfGame(editor);
  }

  /** Called when a game replaces the editor. */
  private onGameShown(): void {
    const editor = this.openEditor;
    if (!editor) return;
    editor.saver.setOpen(false);
    editor.saver.flush();
    if (editor.saver.isUnsaved && editor.player === this.services.players.id)
      this.services.notices.inform(t('editor.draftWaits'), {
        label: t('editor.goOn'),
        run: () => void this.resumeDraft(),
      });
  }

  /**
   * The current player's editor. A closed draft is replaced if another window saved a newer one, and otherwise keeps
   * its undo history.
   */
  private async ownEditor(): Promise<Editor | undefined> {
    const { outbox, players } = this.services;
    const own = this.editor?.player === players.id ? this.editor : undefined;
    if (own && own === this.openEditor) return own;
    own?.saver.flush();
    await outbox.settled();
    // While the disk refuses writes, the stored draft is the older one.
    if (own && outbox.saveError.value) return own;
    const stored = await this.load();
    const latest = stored && this.restore(stored);
    if (!latest || (own && isSameDraft(own.draft, latest.draft))) return own;
    if (own) [this.editor, this.published] = [latest, undefined];
    return latest;
  }

  /** Null if the database cannot be read. */
  private async load(): Promise<StoredDraft | null> {
    const { client, outbox, players } = this.services;
    await outbox.settled();
    return client.call('draft.load', { player: players.id }).catch(() => null);
  }

  private restore({ maze, way }: StoredDraft): Editor {
    return new Editor(this.services, Draft.of(Maze.from(maze), [...way]), { isUnsaved: true });
  }

  private reporting(work: () => Promise<void>): Promise<void> {
    return work().catch((error: unknown) => this.services.notices.report(error));
  }
}

function isSameDraft(one: Draft, other: Draft): boolean {
  const [a, b] = [one, other].map(({ data, contents }) => ({ ...toSentMaze(data), way: contents.way.join() }));
  return a.head === b.head && a.way === b.way && a.cells.every((bits, at) => bits === b.cells[at]);
}
