import { type Signal, signal } from '@preact/signals';
import { JobSlot } from '#renderer/host/jobs';
import type { Services } from '#renderer/shell/services';
import { Draft } from '#shared/editor/draft';
import { History } from '#shared/editor/history';
import { Sheet } from '#shared/editor/sheet';
import type { Cell } from '#shared/grid/grid';
import { toSentMaze } from '#shared/ipc/editing';
import { checkedGrid } from '#shared/maze/maze';
import { freshSeed } from '#shared/maze/seed';
import { t } from '#shared/text/translate';
import type { DraftChecker } from './draft-checker';

/** What a filler needs of the editor. */
interface FillerHost {
  readonly draft: Draft;
  readonly checker: Pick<DraftChecker, 'show'>;
  /** Makes the changes as one stroke. Returns whether it could. */
  changeSheet(work: (sheet: Sheet) => void): boolean;
  showError(error: unknown): void;
}

type Way = readonly Cell[];

/** Fills a draft with a maze, round the name in the box or the solution that is drawn. */
export class Filler {
  readonly generator: Signal<string>;
  /** A typed name that is not in the maze yet. It is dropped if `way` is replaced by another solution. */
  private readonly typed = signal<{ readonly name: string; readonly way: Way }>();
  /** The name that each solution spells. Undo and redo restore the same array, so the box follows them. */
  private readonly spelled = new WeakMap<Way, string>();
  /** The sheet's size before it grew to fit a name. It shrinks back for a shorter name. */
  private readonly ownSizes = new WeakMap<Way, { readonly width: number; readonly height: number }>();
  private readonly carving: JobSlot;
  private latestFill = Promise.resolve(true);

  constructor(
    private readonly services: Pick<Services, 'board' | 'catalogue' | 'client' | 'jobs'>,
    private readonly host: FillerHost,
  ) {
    this.generator = signal(services.catalogue.generators[0].id);
    this.carving = new JobSlot(services.jobs);
  }

  /** What the box shows. */
  get name(): string {
    const { way } = this.host.draft.contents;
    const typed = this.typed.value;
    const isCurrent = typed && (typed.way === way || typed.way.length + way.length === 0);
    return isCurrent ? typed.name : (this.spelled.get(way) ?? '');
  }

  /** Whether the box holds a name that the maze does not spell. */
  get hasNewName(): boolean {
    const name = this.name.trim();
    return name !== '' && name !== this.spelled.get(this.host.draft.contents.way)?.trim();
  }

  type(name: string): void {
    this.cancel();
    this.typed.value = { name, way: this.host.draft.contents.way };
  }

  /** Fills that area, or else the whole sheet. Resolves to whether it did. */
  fill(area: readonly Cell[] = []): Promise<boolean> {
    this.latestFill = this.carve(area.length > 0 ? Uint32Array.from(area) : undefined).catch((error: unknown) => {
      this.host.showError(error);
      return false;
    });
    return this.latestFill;
  }

  /** Resolves to true once the draft is the maze that was asked for, and to false if the name cannot be spelled. */
  async finish(): Promise<boolean> {
    await this.latestFill;
    return !this.hasNewName || this.fill();
  }

  cancel(): void {
    this.carving.cancel();
  }

  private async carve(area: Uint32Array | undefined): Promise<boolean> {
    const { host, services } = this;
    const name = this.hasNewName && !area ? this.name : undefined;
    const { width, height } = this.ownSizes.get(host.draft.contents.way) ?? host.draft.grid;
    // Spell the name on a copy first, so that the name and the maze around it are one undo step.
    const planned = new Draft(host.draft.grid, host.draft.contents);
    if (name) new Sheet(new History(planned)).spell(name, { width, height });
    const { data, contents } = planned;
    const way = Uint32Array.from(contents.way);
    const order = { maze: toSentMaze(data), generator: this.generator.value, seed: freshSeed(), way, area };
    const cells = await this.carving.run(t('editor.carving'), (job) =>
      services.client.call('editor.carve', { job, ...order }),
    );
    if (!cells) return false;
    const isFilled = host.changeSheet((sheet) => {
      if (name) sheet.spell(name, { width, height });
      sheet.takeCarving(checkedGrid({ ...data, cells }), area === undefined);
    });
    if (isFilled && name) {
      this.spelled.set(host.draft.contents.way, name);
      this.ownSizes.set(host.draft.contents.way, { width, height });
      this.typed.value = undefined;
      services.board.camera.zoomToWhole();
    }
    // Someone who draws a solution wants to see it, and not a short cut through its walls.
    if (isFilled && way.length > 1) host.checker.show('par', false);
    return isFilled;
  }
}
