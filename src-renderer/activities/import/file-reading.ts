import { type Signal, signal } from '@preact/signals';
import { JobSlot } from '#renderer/host/jobs';
import type { Services } from '#renderer/shell/services';
import type { Spot } from '#shared/grid/geometry';
import type { Point } from '#shared/grid/square/square-grid';
import type { JobId } from '#shared/ipc/contract';
import type { ImportOptions, PictureCopy, Reading } from '#shared/ipc/exchange';
import { Maze } from '#shared/maze/maze';
import { PictureMap } from '#shared/maze/picture-map';
import { t } from '#shared/text/translate';
import { clamp } from '#shared/util/numbers';

/** What the player has put on a picture. Each change to it can be undone. */
export type Marks = Pick<ImportOptions, 'startPixel' | 'exitPixel' | 'crop' | 'strokes'>;

interface Choices {
  readonly options: ImportOptions;
  /** The marks that undo and redo lead to, the nearest last. */
  readonly earlier: readonly Marks[];
  readonly undone: readonly Marks[];
}

/** One file, how the player wants it read, and its latest reading. */
export class FileReading {
  readonly latest: Signal<Reading>;
  /** Of a PDF. */
  readonly pages: number;
  maze: Maze;
  /** It comes once for each page of the file. */
  copy: PictureCopy | undefined;
  private readonly choices: Signal<Choices>;
  /** The last choices that could be read, and the options that were sent for them. */
  private accepted: Choices;
  private sent: ImportOptions;
  private readonly slot: JobSlot;
  private following = Promise.resolve(true);

  constructor(
    private readonly services: Pick<Services, 'client' | 'jobs'>,
    /** The job that first opened it. */
    readonly file: JobId,
    first: Reading,
    options: ImportOptions,
    private readonly onReading: () => void,
  ) {
    this.latest = signal(first);
    this.pages = first.pages ?? 1;
    this.maze = Maze.from(first.data);
    this.copy = first.picture?.copy;
    this.sent = sendable(first.pages ? { ...options, page: 1 } : options);
    this.accepted = { options: this.sent, earlier: [], undone: [] };
    this.choices = signal(this.accepted);
    this.slot = new JobSlot(services.jobs);
  }

  /** As the player has set them, which the latest reading may not follow yet. */
  get options(): ImportOptions {
    return this.choices.value.options;
  }

  get isBusy(): boolean {
    return this.slot.isBusy;
  }

  get canUndo(): boolean {
    return this.choices.value.earlier.length > 0;
  }

  get canRedo(): boolean {
    return this.choices.value.undone.length > 0;
  }

  /** On a picture: those that the player has clicked, and else those that the reader found by itself. */
  get ends(): Pick<Marks, 'startPixel' | 'exitPixel'> {
    const { startPixel, exitPixel } = this.options;
    const { question, picture } = this.latest.value;
    if (question || !picture || this.sent.startPixel) return { startPixel, exitPixel };
    const { grid, start, exits } = this.maze;
    const map = new PictureMap(picture.map);
    return {
      startPixel: startPixel ?? pixelAt(map.spotOf(grid.pointOf(start)), picture),
      exitPixel: exitPixel ?? pixelAt(picture.line?.at(-1) ?? map.spotOf(grid.pointOf(exits[0])), picture),
    };
  }

  /** Resolves to false if the file cannot be read so. The choices then go back to the last that could. */
  change(changes: ImportOptions): Promise<boolean> {
    return this.choose({ ...this.choices.value, options: { ...this.options, ...changes } });
  }

  mark(changes: Marks): Promise<boolean> {
    const { options, earlier } = this.choices.value;
    return this.choose({ options: { ...options, ...changes }, earlier: [...earlier, marksOf(options)], undone: [] });
  }

  undo(): Promise<boolean> {
    const { options, earlier, undone } = this.choices.value;
    return this.choose({
      options: { ...options, ...earlier.at(-1) },
      earlier: earlier.slice(0, -1),
      undone: [...undone, marksOf(options)],
    });
  }

  redo(): Promise<boolean> {
    const { options, earlier, undone } = this.choices.value;
    return this.choose({
      options: { ...options, ...undone.at(-1) },
      earlier: [...earlier, marksOf(options)],
      undone: undone.slice(0, -1),
    });
  }

  /** The marks belong to the page that they were made on. */
  turnTo(page: number): Promise<boolean> {
    return this.choose({ options: { ...this.options, ...marksOf({}), page }, earlier: [], undone: [] });
  }

  stop(): void {
    this.slot.cancel();
  }

  /** A reading under way is left to finish, since cancelling it would end the worker that holds the picture. */
  private choose(choices: Choices): Promise<boolean> {
    this.choices.value = choices;
    if (!this.isBusy) this.following = this.follow();
    return this.following;
  }

  /** Reads until the latest reading is that of the latest choices. */
  private async follow(): Promise<boolean> {
    for (;;) {
      const choices = this.choices.value;
      const options = sendable(choices.options);
      if (JSON.stringify(options) === JSON.stringify(this.sent)) {
        this.accepted = choices;
        if (!this.addFoundEnds()) return true;
      } else if (await this.read(options)) {
        this.accepted = choices;
      } else {
        this.choices.value = this.accepted;
        return false;
      }
    }
  }

  /** One end or a stroke corrects an answer that the reader found by itself. It needs both ends to do so. */
  private addFoundEnds(): boolean {
    const { options, ends } = this;
    const corrects = options.startPixel || options.exitPixel || options.strokes?.length;
    if (!corrects || hasBothEnds(options) || !hasBothEnds(ends)) return false;
    this.choices.value = { ...this.choices.value, options: { ...options, ...ends } };
    return true;
  }

  private async read(options: ImportOptions): Promise<boolean> {
    const { file } = this;
    const hasCopy = this.copy !== undefined && options.page === this.sent.page;
    const reading = await this.slot.run(t('preview.reading'), (job) =>
      this.services.client.call('import.reread', { job, file, options, hasCopy }),
    );
    if (!reading) return false;
    this.sent = options;
    this.copy = reading.picture?.copy ?? this.copy;
    this.maze = Maze.from(reading.data);
    this.latest.value = reading;
    this.onReading();
    return true;
  }
}

export function hasBothEnds({ startPixel, exitPixel }: Marks): boolean {
  return startPixel !== undefined && exitPixel !== undefined;
}

/** The pixel under a spot, or the nearest one that the picture has. */
export function pixelAt({ x, y }: Spot, { width, height }: { width: number; height: number }): Point {
  return [clamp(Math.floor(x), 0, width - 1), clamp(Math.floor(y), 0, height - 1)];
}

function marksOf({ startPixel, exitPixel, crop, strokes }: ImportOptions): Marks {
  return { startPixel, exitPixel, crop, strokes };
}

/** A first click and strokes wait for the second click. The keys are sorted, so that equal options have equal JSON. */
function sendable(options: ImportOptions): ImportOptions {
  const ready = hasBothEnds(options) ? options : { ...options, ...marksOf({ crop: options.crop }) };
  const given = Object.entries(ready).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given.sort(([one], [other]) => (one < other ? -1 : 1)));
}
