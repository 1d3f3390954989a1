import { dailyDateOf } from '../../src-shared/game/daily';
import { Signal } from '../../src-shared/game/event-log';
import type { JobId, MazeId } from '../../src-shared/ipc/contract';
import {
  type Delivery,
  type ExportOrder,
  FIRST_READING,
  type ImportOptions,
  type ReadMaze,
} from '../../src-shared/ipc/exchange';
import type { BookOrder } from '../../src-shared/print/book';
import { textOf } from '../../src-shared/text/remark';
import { t } from '../../src-shared/text/translate';
import { UserError } from '../../src-shared/text/user-error';
import { ImportPreview } from '../exchange/import-preview';
import { download, type FileAccess, fileAccessFor, type Opening, openingOf } from '../host/file-access';
import { JobSlot } from '../host/jobs';
import { nameOfGame } from '../records/describe';
import type { Director } from './director';
import type { Services } from './services';

const OWN_FORMAT = 'maze';

/** Moves mazes between the stage, files and the library. */
export class Filing {
  private readonly files: FileAccess;
  private readonly making: JobSlot;

  constructor(
    private readonly services: Services,
    private readonly director: Director,
  ) {
    this.files = fileAccessFor(services.client);
    this.making = new JobSlot(services.jobs);
  }

  async open(): Promise<void> {
    const opening = await this.files.choose();
    if (opening) await this.preview(opening, FIRST_READING);
  }

  openRecent(id: string): Promise<void> {
    return this.preview((job) => this.services.client.call('file.openRecent', { job, id }), FIRST_READING);
  }

  /** For a drop or a paste. */
  receive(file: File): Promise<void> {
    return this.preview(openingOf(this.services.client, file), FIRST_READING);
  }

  reopen(choices: ImportOptions): Promise<void> {
    const options = { ...FIRST_READING, ...choices };
    return this.preview((job) => this.services.client.call('import.reread', { job, options }), options);
  }

  /** A file from the command line or the system starts at once, so what was assumed about it becomes a notice. */
  async openPending(): Promise<void> {
    const read = await this.read((job) => this.services.client.call('file.takePending', { job }));
    if (!read) return;
    this.director.playOpened(read, 'adventure');
    const { remarks } = read.provenance;
    if (remarks.length > 0) this.services.notices.inform(remarks.map(textOf).join(' '));
  }

  async save(askForPath: boolean, maze = this.director.setup.value?.id): Promise<void> {
    const name = maze && (await this.files.save(maze, askForPath));
    if (!name) return;
    this.services.notices.inform(t('notice.saved', { name }));
    const play = this.director.game;
    if (play?.setup.id === maze && play?.game.run.inFog) play.game.signal(Signal.MazeSeen);
  }

  saveStored(maze: MazeId): Promise<void> {
    return this.save(true, maze).catch((error: unknown) => this.services.notices.report(error));
  }

  export(order: ExportOrder): Promise<void> {
    return this.deliver(t('work.exporting'), (job) => this.services.client.call('export.file', { job, ...order }));
  }

  printBook(order: BookOrder): Promise<void> {
    return this.deliver(t('work.printing'), (job) => this.services.client.call('export.book', { job, order }));
  }

  async keep(): Promise<void> {
    const setup = this.director.setup.value;
    if (!setup) return;
    const { maze } = setup;
    const { recipe } = maze.data;
    const parts = [nameOfGame(setup, maze.data), dailyDateOf(recipe) ? '' : recipe?.seed?.slice(0, 20)];
    await this.services.client.call('library.keep', { maze: setup.id, name: parts.filter(Boolean).join(' · ') });
    this.services.notices.inform(t('library.kept'));
  }

  private async preview(opening: Opening, options: ImportOptions): Promise<void> {
    const read = await this.read(opening);
    if (read?.provenance.format === OWN_FORMAT) this.director.playOpened(read, 'adventure');
    else if (read) this.director.screen(new ImportPreview(this.services, read, options));
  }

  private read(opening: Opening): Promise<ReadMaze | null | undefined> {
    const { notices, panels } = this.services;
    const remedy = { label: t('preview.openAs'), run: () => panels.open('openAs') };
    return this.director.load((job) =>
      opening(job).catch((error: unknown) => {
        notices.report(error, mayHelpToNameFormat(error) ? remedy : undefined);
        return null;
      }),
    );
  }

  private async deliver(label: string, work: (job: JobId) => Promise<Delivery | null>): Promise<void> {
    const delivery = await this.making.run(label, work);
    if (!delivery) return;
    if (delivery.bytes) download(delivery.name, delivery.bytes);
    this.services.panels.closeDialog();
    this.services.notices.inform(t('notice.saved', { name: delivery.name }));
  }
}

/** Not for a file that never reached a reader, or that is clearly ours. */
function mayHelpToNameFormat(error: unknown): boolean {
  const { code } = UserError.wrap(error);
  return code === 'file.foreign' || /^(drawn|import)/.test(code);
}
