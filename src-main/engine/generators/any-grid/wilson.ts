import { ARROW, CARVED, CellCarver, OUTSIDE } from '#main/engine/carving/cell-carver';
import { type CarvingContext, type Generator, UNVISITED_LEGEND } from '#main/engine/carving/generator';
import { bitsPerStep, WalkProgress, type WalkSteps } from '#main/engine/carving/random-walk';
import { PROGRESS_MASK, type Recorder } from '#main/engine/recording/observers';
import type { Cell } from '#shared/grid/grid';
import type { LegendEntry } from '#shared/ipc/catalogue';
import { arrowNote, NO_NOTE } from '#shared/recording/notes';
import { Mark } from '#shared/recording/recording';
import { WordList } from '#shared/util/lists';

/** Each cell's walk grows with its resistance to the root. The factor was fitted to measured walks. */
const walkSteps: WalkSteps = ({ cells, resistance }) => 2.5 * cells * resistance;

export class Wilson implements Generator {
  readonly id = 'wilson';
  readonly title = 'Wilson';
  readonly summary = 'Adds random walks with their loops erased, which makes every possible maze equally likely.';
  readonly options = [];
  readonly legend: readonly LegendEntry[] = [
    UNVISITED_LEGEND,
    { id: 'walk', title: 'The walk', mark: Mark.Stack },
    { id: 'erased', title: 'An erased loop', mark: Mark.Erased },
  ];
  readonly slowAbove = 15_000_000;
  readonly walkSteps = walkSteps;

  carve(context: CarvingContext): undefined {
    new LoopErasedWalks(context).run();
  }
}

class LoopErasedWalks {
  private readonly carver: CellCarver;
  private readonly trail: WalkTrail | undefined;
  private readonly progress: WalkProgress;

  constructor(private readonly context: CarvingContext) {
    this.carver = new CellCarver(context);
    this.trail = context.recorder && new WalkTrail(this.carver, context.recorder);
    this.progress = new WalkProgress(context, walkSteps);
  }

  run(): void {
    const { flags } = this.carver;
    this.carver.begin(Mark.Plain);
    for (let cell = 0; cell < flags.length; cell++) {
      if (flags[cell] & (CARVED | OUTSIDE)) continue;
      this.walkToMaze(cell);
      this.trail?.arrive();
      this.carveAlongArrows(cell);
    }
  }

  /** Leaves in each cell an arrow to where the walk last went from it. */
  private walkToMaze(first: Cell): void {
    const { trail, carver, progress } = this;
    const { grid, random } = this.context;
    const { flags } = carver;
    // `| 0` lets the loop keep these as integers.
    const degree = grid.degree | 0;
    const width = bitsPerStep(grid) | 0;
    const lastShift = 32 - width;
    const mask = (1 << width) - 1;
    trail?.enter(first);
    for (let cell = first | 0; ; ) {
      for (let draw = random.bits(), shift = 0; shift <= lastShift; shift = (shift + width) | 0) {
        const direction = (draw >> shift) & mask;
        if (direction >= degree) continue;
        const next = grid.neighbour(cell, direction);
        const ahead = flags[next];
        flags[cell] = direction;
        if (ahead > ARROW) {
          if (ahead & CARVED) return;
          // The neighbour is solid, so the walk stays here, and its next step overwrites the arrow.
          continue;
        }
        cell = next;
        trail?.enter(cell);
      }
      // The first walks are long and carve nothing until they end.
      if (progress.isDue()) progress.reportWalk(carver.carved / carver.cellCount);
    }
  }

  private carveAlongArrows(first: Cell): void {
    const { carver } = this;
    const { grid, recorder } = this.context;
    const { flags, cellCount } = carver;
    let { carved } = carver;
    for (let cell = first, arrow = flags[cell]; !(arrow & CARVED); arrow = flags[cell]) {
      flags[cell] = CARVED;
      grid.open(cell, arrow);
      recorder?.side(cell, arrow);
      recorder?.mark(cell, Mark.Plain);
      recorder?.note('arrows', cell, NO_NOTE);
      recorder?.step(cell);
      if ((++carved & PROGRESS_MASK) === 0) this.progress.carved(carved / cellCount);
      cell = grid.neighbour(cell, arrow);
    }
    carver.carved = carved;
  }
}

/** Tracks the walk's loops for a recording. The algorithm itself erases a loop just by overwriting an arrow. */
class WalkTrail {
  /** The latest loop, which stays in view until the next. */
  private readonly erased = new WordList();
  private readonly isOnWalk: Uint8Array;
  /** Where the walk stands, or 0 between two walks. */
  private head: Cell = 0;

  constructor(
    private readonly carver: CellCarver,
    private readonly recorder: Recorder,
  ) {
    this.isOnWalk = new Uint8Array(carver.flags.length);
  }

  /** Called when the walk enters an uncarved cell, before it changes that cell's arrow. */
  enter(cell: Cell): void {
    const { isOnWalk, recorder } = this;
    this.leaveFor(cell);
    if (isOnWalk[cell]) this.eraseLoop(cell);
    isOnWalk[cell] = 1;
    recorder.mark(cell, Mark.Stack);
    recorder.note('arrows', cell, NO_NOTE);
    recorder.step(cell);
  }

  /** Called when the walk reaches the maze. The whole walk is shown for one step before it is carved. */
  arrive(): void {
    const met = this.carver.followArrow(this.head);
    this.leaveFor(0);
    this.fade();
    this.recorder.step(met);
  }

  private leaveFor(next: Cell): void {
    const { head } = this;
    if (head) this.recorder.note('arrows', head, arrowNote(this.carver.flags[head] & ARROW));
    this.head = next;
  }

  /** Shows the latest erased loop as unvisited again. */
  private fade(): void {
    const { isOnWalk, recorder, erased } = this;
    while (erased.length > 0) {
      const cell = erased.pop();
      if (isOnWalk[cell]) continue;
      recorder.mark(cell, Mark.Rock);
      recorder.note('arrows', cell, NO_NOTE);
    }
  }

  private eraseLoop(loopStart: Cell): void {
    const { carver } = this;
    this.fade();
    for (let cell = carver.followArrow(loopStart); cell !== loopStart; cell = carver.followArrow(cell)) {
      this.isOnWalk[cell] = 0;
      this.recorder.mark(cell, Mark.Erased);
      this.erased.push(cell);
    }
  }
}
