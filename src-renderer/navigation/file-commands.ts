import { computed } from '@preact/signals';
import { dailyDateOf } from '#shared/game/daily';
import { RunEvent } from '#shared/game/event-log';
import type { JobId, MazeId } from '#shared/game/ids';
import type { RuleSet } from '#shared/game/rules';
import {
  type Delivery,
  FIRST_READING,
  type ImportOptions,
  type PendingReading,
  type Reading,
  type ReadMaze,
} from '#shared/ipc/exchange';
import { MAX_CODE_LENGTH } from '#shared/maze/limits';
import { isSquareMaze } from '#shared/maze/maze';
import { MAZE_IN_MESSAGE } from '#shared/maze/message';
import { textOf } from '#shared/text/remark';
import { t } from '#shared/text/translate';
import { UserError } from '#shared/text/user-error';
import { ImportPreview } from '../activities/import/import-preview';
import { MouseViewer } from '../activities/mouse/mouse-viewer';
import { GifExport } from '../gif/gif-export';
import { download, type FileAccess, fileAccessFor, type Opening, openingOf } from '../host/file-access';
import { JobSlot } from '../host/jobs';
import { until } from '../host/until';
import type { NoticeButton } from '../shell/notices';
import type { Services } from '../shell/services';
import type { Viewer } from '../shell/viewer';
import { nameOfGame } from '../widgets/describe';
import type { Director } from './director';
import type { EditorNavigation } from './editor-navigation';
import { shareCodeRequest } from './orders';
import { otherRules, unwinnableUnder } from './winnable';

const OWN_FORMATS = ['maze', 'message', 'html'];
/** Matches a line that looks like a share code: groups of letters and digits. No maze in text looks like that. */
const LIKE_A_CODE = /^(?:.*\s)?([a-z\d]{3,5}(?:\p{Pd}[a-z\d]{3,5})+)[.!]?$|^([a-z\d]{2,}(?:[ \p{Pd}]+[a-z\d]+)*)$/iu;

/** Moves mazes between the stage, files and the library. */
export class FileCommands {
  private readonly access: FileAccess;
  private readonly exporting: JobSlot;
  private readonly checking: JobSlot;

  constructor(
    private readonly services: Services,
    private readonly director: Director,
    private readonly editing: EditorNavigation,
  ) {
    this.access = fileAccessFor(services.client);
    this.exporting = new JobSlot(services.jobs);
    this.checking = new JobSlot(services.jobs);
  }

  async open(): Promise<void> {
    const opening = await this.access.choose();
    if (opening) await this.preview(opening, FIRST_READING);
  }

  openRecent(id: string): Promise<void> {
    return this.preview((job) => this.services.client.call('file.openRecent', { job, id }), FIRST_READING);
  }

  /** For a drop or a paste. Text is a share code if it looks like one, and else a file. */
  async receive(given: File | string): Promise<void> {
    const { client, notices } = this.services;
    const line =
      typeof given === 'string' && given.length <= MAX_CODE_LENGTH && !MAZE_IN_MESSAGE.test(given) ? given.trim() : '';
    try {
      const code = this.director.modes.requestIn(this.services, line)
        ? line
        : LIKE_A_CODE.exec(line)?.slice(1).find(Boolean);
      if (code) return await this.openCode(code);
    } catch (error) {
      return notices.report(error);
    }
    const file = typeof given === 'string' ? new File([given], t('preview.pasted')) : given;
    await this.preview(openingOf(client, file), FIRST_READING);
  }

  /** Opens a mode's own code or a share code. Rejects if it is mistyped. */
  async openCode(code: string, { isTyped = false } = {}): Promise<void> {
    const { services, director } = this;
    const request = director.modes.requestIn(services, code, isTyped) ?? (await shareCodeRequest(services, code));
    if (request) await director.start(request);
  }

  reopen(file: JobId, choices: ImportOptions): Promise<void> {
    const options = { ...FIRST_READING, ...choices };
    return this.preview((job) => this.services.client.call('import.reread', { job, file, options }), options, file);
  }

  /**
   * Plays a file from the command line or the system at once, and shows what was assumed about it in a notice. A file
   * with an open question or several pages goes to the preview.
   */
  async openPending(): Promise<void> {
    let editing: Promise<void> | undefined;
    await this.read<PendingReading>(
      (job) => this.services.client.call('file.takePending', { job }),
      (read, file) => {
        if (read.question || read.pages) return this.showPreview(file, read, {});
        if (read.toEdit) editing = this.editing.edit(read);
        else if (read.mouseScript !== undefined) this.watchMouse(read, read.mouseScript);
        else this.play(read, 'adventure');
        const { remarks } = read.provenance;
        if (remarks.length > 0) this.services.notices.inform(remarks.map(textOf).join(' '));
      },
    );
    await editing;
  }

  /** Resolves to whether it was saved. */
  async save(askForPath: boolean, maze = this.director.setup.value?.id): Promise<boolean> {
    if (!maze) return false;
    return this.services.assistance.permit('picture', maze, async () => {
      const name = await this.access.save(maze, askForPath);
      if (name) this.services.notices.inform(t('notice.saved', { name }));
      return name !== undefined;
    });
  }

  async saveStored(maze: MazeId): Promise<void> {
    await this.save(true, maze).catch((error: unknown) => this.services.notices.report(error));
  }

  exportRoute(file: JobId, options: ImportOptions): Promise<void> {
    return this.deliver(t('work.exporting'), (job) =>
      this.services.client.call('export.route', { job, file, options }),
    );
  }

  /** One at a time, since making a GIF needs the board. */
  async exportGif(viewer: Viewer): Promise<void> {
    const { board, client, jobs } = this.services;
    if (board.isSuspended) return;
    await this.deliver(t('transport.filming'), async (job) => {
      const bytes = await new GifExport(this.services, viewer, {
        isWaiting: () => this.exporting.holds(job),
        progress: (fraction) => jobs.showProgress(job, fraction),
      }).run();
      return client.call('export.gif', { title: viewer.title, bytes });
    });
  }

  async keep(): Promise<boolean> {
    const setup = this.director.setup.value;
    if (!setup) return false;
    const { name, recipe } = setup.maze.data;
    const day = dailyDateOf(recipe);
    const parts = [nameOfGame({ ...setup, name, day }), day ? '' : recipe?.seed?.slice(0, 20)];
    const { outbox, notices } = this.services;
    const isKept = await outbox.write('library.keep', { maze: setup.id, name: parts.filter(Boolean).join(' · ') });
    if (isKept) notices.inform(t('library.kept'));
    return isKept;
  }

  private preview(opening: Opening, options: ImportOptions, known?: JobId): Promise<void> {
    return this.read(
      opening,
      (read, file) => {
        if (!read.question && OWN_FORMATS.includes(read.provenance.format)) this.playOwn(read);
        else this.showPreview(file, read, options);
      },
      known,
    );
  }

  private showPreview(file: JobId, read: Reading, options: ImportOptions): void {
    this.director.view(new ImportPreview(this.services, file, read, options), { setup: undefined });
  }

  /** Shows a micromouse's run. When it is closed, the player can play the maze. */
  private watchMouse(read: ReadMaze, script: string): void {
    const { director } = this;
    director.playOpened(read, 'classic');
    const play = director.game;
    const maze = play?.setup.maze;
    if (play && maze && isSquareMaze(maze))
      director.view(new MouseViewer(this.services, read.id, maze, script, () => play.game.signal(RunEvent.Solver)));
  }

  /**
   * A file does not name its rules. One without pieces starts under the player's usual rules, and a notice offers the
   * others.
   */
  private playOwn(read: ReadMaze): void {
    const { preferences, notices, stage } = this.services;
    const rules = read.data.pieces ? 'adventure' : preferences.get('rules');
    this.play(read, rules);
    const play = this.director.game;
    notices.inform(
      t(`opened.as.${rules}`),
      this.offerOtherRules(rules),
      () => stage.activity === play && play?.game.position.value.moves === 0,
    );
  }

  private play(read: ReadMaze, rules: RuleSet): void {
    this.director.playOpened(read, rules);
    void this.warnIfUnwinnable();
  }

  private async warnIfUnwinnable(): Promise<void> {
    const { client, notices, stage } = this.services;
    const play = this.director.game;
    if (!play) return;
    const { setup } = play;
    const under = await this.checking.run(undefined, (job) => unwinnableUnder(client, job, setup, setup.rules));
    const isPlaying = (): boolean => stage.activity === play && play.game.status.value === 'playing';
    if (!under) return;
    // The warning replaces the notice about the rules, but waits for any other notice to go.
    const opened = t(`opened.as.${setup.rules}`);
    const mustWait = computed(() => isPlaying() && (notices.current.value?.text ?? opened) !== opened);
    while (mustWait.value) await until(() => !mustWait.value);
    if (!isPlaying()) return;
    notices.warn(
      t(`share.unwinnable.${under}`),
      isPlaying,
      under === 'both' ? undefined : this.offerOtherRules(setup.rules),
    );
  }

  private offerOtherRules(current: RuleSet): NoticeButton {
    const rules = otherRules(current);
    return { label: t(`opened.switchTo.${rules}`), run: () => this.director.restart({ rules }) };
  }

  /** Main identifies a file by the job that first opened it. */
  private async read<Read extends Reading>(
    opening: (job: JobId) => Promise<Read | null>,
    use: (read: Read, file: JobId) => void,
    known?: JobId,
  ): Promise<void> {
    const { notices, panels } = this.services;
    const fetch = async (job: JobId): Promise<{ read: Read; file: JobId } | null> => {
      const file = known ?? job;
      const button = { label: t('preview.openAs'), run: () => panels.open('openAs', { openAs: file }) };
      const read = await opening(job).catch((error: unknown) => {
        notices.report(error, mayHelpToNameFormat(error) ? button : undefined);
      });
      return read ? { read, file } : null;
    };
    await this.director.load(fetch, ({ read, file }) => use(read, file));
  }

  /** Has main make a file, downloads it unless main has saved it, and as a rule closes the dialog that asked for it. */
  async deliver(
    label: string,
    make: (job: JobId) => Promise<Delivery | null>,
    slot = this.exporting,
    keepsDialog = false,
  ): Promise<void> {
    const closeDialog = this.services.panels.closerOfDialog();
    const delivery = await slot.run(label, make);
    if (!delivery) return;
    if (delivery.bytes) download(delivery.name, delivery.bytes);
    if (delivery.companion) download(delivery.companion.name, delivery.companion.bytes);
    if (!keepsDialog) closeDialog();
    this.services.notices.inform(t('notice.saved', { name: delivery.name }));
  }
}

/** False for a file that could not be loaded at all, or that is clearly in our own format. */
function mayHelpToNameFormat(error: unknown): boolean {
  const { code } = UserError.wrap(error);
  return code === 'file.foreign' || /^(drawn|import)/.test(code);
}
