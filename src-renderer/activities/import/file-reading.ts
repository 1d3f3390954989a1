import { type Signal, signal } from '@preact/signals';
import { JobSlot } from '#renderer/host/jobs';
import type { Services } from '#renderer/shell/services';
import type { JobId } from '#shared/game/ids';
import type { Spot } from '#shared/grid/geometry';
import type { SquarePoint } from '#shared/grid/square/square-grid';
import type { ImportOptions, PictureCopy, Reading } from '#shared/ipc/exchange';
import { Maze } from '#shared/maze/maze';
import { PictureMap } from '#shared/maze/picture-map';
import { t } from '#shared/text/translate';
import { clamp } from '#shared/util/numbers';

/** The ends, crop and strokes that the player has put on a picture. Each change can be undone. */
export type PictureEdits = Pick<ImportOptions, 'startPixel' | 'exitPixel' | 'crop' | 'strokes'>;

interface Choices {
  readonly options: ImportOptions;
  /** The undo and redo stacks, most recent last. */
  readonly earlier: readonly PictureEdits[];
  readonly undone: readonly PictureEdits[];
}

/** An open file, the player's options for reading it, and the latest result. */
export class FileReading {
  readonly latest: Signal<Reading>;
  /** The number of pages, which is 1 except for a PDF. */
  readonly pages: number;
  maze: Maze;
  /** The picture's pixels, which the main process sends only once per page. */
  copy: PictureCopy | undefined;
  private readonly choices: Signal<Choices>;
  /** The last choices that were read without error, and the options that were sent for them. */
  private accepted: Choices;
  private sent: ImportOptions;
  private readonly slot: JobSlot;
  private following = Promise.resolve(true);

  constructor(
    private readonly services: Pick<Services, 'client' | 'jobs'>,
    /** The id of the job that first opened the file. */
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

  /** The player's current options. The latest result may not reflect them yet. */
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

  /** The ends on a picture: those that the player clicked, or else those that the reader found. */
  get ends(): Pick<PictureEdits, 'startPixel' | 'exitPixel'> {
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

  /** Resolves to false if the file cannot be read with these options, and then restores the last working ones. */
  change(changes: ImportOptions): Promise<boolean> {
    return this.choose({ ...this.choices.value, options: { ...this.options, ...changes } });
  }

  mark(changes: PictureEdits): Promise<boolean> {
    const { options, earlier } = this.choices.value;
    return this.choose({ options: { ...options, ...changes }, earlier: [...earlier, editsOf(options)], undone: [] });
  }

  undo(): Promise<boolean> {
    const { options, earlier, undone } = this.choices.value;
    const restored = { ...options, ...earlier.at(-1) };
    return this.choose({ options: restored, earlier: earlier.slice(0, -1), undone: [...undone, editsOf(options)] });
  }

  redo(): Promise<boolean> {
    const { options, earlier, undone } = this.choices.value;
    const restored = { ...options, ...undone.at(-1) };
    return this.choose({ options: restored, earlier: [...earlier, editsOf(options)], undone: undone.slice(0, -1) });
  }

  /** Edits belong to one page, so turning the page clears them. */
  turnTo(page: number): Promise<boolean> {
    return this.choose({ options: { ...this.options, ...editsOf({}), page }, earlier: [], undone: [] });
  }

  stop(): void {
    this.slot.cancel();
  }

  /** A running read is not cancelled, since that would end the worker that has the picture cached. */
  private choose(choices: Choices): Promise<boolean> {
    this.choices.value = choices;
    if (!this.isBusy) this.following = this.follow();
    return this.following;
  }

  /** Reads again until the result matches the latest choices. */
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

  /** A correction needs both ends, so complete one click or a stroke with the ends that the reader found. */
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

export function hasBothEnds({ startPixel, exitPixel }: PictureEdits): boolean {
  return startPixel !== undefined && exitPixel !== undefined;
}

/** The pixel under a spot, or the nearest one that the picture has. */
export function pixelAt({ x, y }: Spot, { width, height }: { width: number; height: number }): SquarePoint {
  return [clamp(Math.floor(x), 0, width - 1), clamp(Math.floor(y), 0, height - 1)];
}

function editsOf({ startPixel, exitPixel, crop, strokes }: ImportOptions): PictureEdits {
  return { startPixel, exitPixel, crop, strokes };
}

/** Omits strokes and a single end until both ends are set. Keys are sorted, so that equal options give equal JSON. */
function sendable(options: ImportOptions): ImportOptions {
  const ready = hasBothEnds(options) ? options : { ...options, ...editsOf({ crop: options.crop }) };
  const given = Object.entries(ready).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given.sort(([one], [other]) => (one < other ? -1 : 1)));
}
