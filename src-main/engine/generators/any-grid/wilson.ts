import { ARROW, CARVED, Digger, OUTSIDE } from '#main/engine/carving/digger';
import { type Generator, ROCK, type Site } from '#main/engine/carving/generator';
import { bitsPerStep, WalkProgress, type WalkSteps } from '#main/engine/carving/random-walk';
import { PROGRESS_MASK, type Recorder } from '#main/engine/recording/observers';
import type { Cell } from '#shared/grid/grid';
import type { LegendEntry } from '#shared/ipc/catalogue';
import { arrowNote, NO_NOTE } from '#shared/recording/notes';
import { Mark } from '#shared/recording/recording';
import { WordList } from '#shared/util/lists';

/** Each cell costs in proportion to its resistance to the root. The factor is fitted to counted walks. */
const walkSteps: WalkSteps = ({ cells, resistance }) => 2.5 * cells * resistance;

export class Wilson implements Generator {
  readonly id = 'wilson';
  readonly title = 'Wilson';
  readonly summary = 'Adds random walks with their loops erased, which makes every possible maze equally likely.';
  readonly options = [];
  readonly legend: readonly LegendEntry[] = [
    ROCK,
    { id: 'walk', title: 'The walk', mark: Mark.Stack },
    { id: 'erased', title: 'An erased loop', mark: Mark.Erased },
  ];
  readonly slowAbove = 15_000_000;
  readonly walkSteps = walkSteps;

  carve(site: Site): undefined {
    new LoopErasedWalks(site).run();
  }
}

class LoopErasedWalks {
  private readonly digger: Digger;
  private readonly trail: WalkTrail | undefined;
  private readonly progress: WalkProgress;

  constructor(private readonly site: Site) {
    this.digger = new Digger(site);
    this.trail = site.recorder && new WalkTrail(this.digger, site.recorder);
    this.progress = new WalkProgress(site, walkSteps);
  }

  run(): void {
    const { notes } = this.digger;
    this.digger.begin(Mark.Plain);
    for (let cell = 0; cell < notes.length; cell++) {
      if (notes[cell] & (CARVED | OUTSIDE)) continue;
      this.walkToMaze(cell);
      this.trail?.arrive();
      this.carveAlongArrows(cell);
    }
  }

  /** Leaves in each cell an arrow to where the walk last went from it. */
  private walkToMaze(first: Cell): void {
    const { trail, digger, progress } = this;
    const { grid, random } = this.site;
    const { notes } = digger;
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
        const ahead = notes[next];
        notes[cell] = direction;
        if (ahead > ARROW) {
          if (ahead & CARVED) return;
          // The arrow points at a solid cell only until the next step.
          continue;
        }
        cell = next;
        trail?.enter(cell);
      }
      // The first walks are long and carve nothing until they end.
      if (progress.isDue()) progress.wandered(digger.carved / digger.floor);
    }
  }

  private carveAlongArrows(first: Cell): void {
    const { digger } = this;
    const { grid, recorder } = this.site;
    const { notes, floor } = digger;
    let { carved } = digger;
    for (let cell = first, note = notes[cell]; !(note & CARVED); note = notes[cell]) {
      notes[cell] = CARVED;
      grid.open(cell, note);
      recorder?.side(cell, note);
      recorder?.mark(cell, Mark.Plain);
      recorder?.note('arrows', cell, NO_NOTE);
      recorder?.step(cell);
      if ((++carved & PROGRESS_MASK) === 0) this.progress.carved(carved / floor);
      cell = grid.neighbour(cell, note);
    }
    digger.carved = carved;
  }
}

/** Shows the arrows of Wilson's walk, and its loops being erased. The walk itself need not, as it overwrites its arrows. */
class WalkTrail {
  /** The latest loop, which stays in view until the next. */
  private readonly erased = new WordList();
  private readonly isOnWalk: Uint8Array;
  /** Where the walk stands, or 0 between two walks. */
  private head: Cell = 0;

  constructor(
    private readonly digger: Digger,
    private readonly recorder: Recorder,
  ) {
    this.isOnWalk = new Uint8Array(digger.notes.length);
  }

  /** The walk has come to a cell outside the maze, and has not yet changed that cell's arrow. */
  enter(cell: Cell): void {
    const { isOnWalk, recorder } = this;
    this.leaveFor(cell);
    if (isOnWalk[cell]) this.eraseLoop(cell);
    isOnWalk[cell] = 1;
    recorder.mark(cell, Mark.Stack);
    recorder.note('arrows', cell, NO_NOTE);
    recorder.step(cell);
  }

  /** The walk has met the maze. For one step it shows whole, as it will be carved. */
  arrive(): void {
    const met = this.digger.followArrow(this.head);
    this.leaveFor(0);
    this.fade();
    this.recorder.step(met);
  }

  private leaveFor(next: Cell): void {
    const { head } = this;
    if (head) this.recorder.note('arrows', head, arrowNote(this.digger.notes[head] & ARROW));
    this.head = next;
  }

  /** Lets the latest loop turn back into rock. */
  private fade(): void {
    const { isOnWalk, recorder, erased } = this;
    while (erased.length > 0) {
      const cell = erased.pop();
      if (isOnWalk[cell]) continue;
      recorder.mark(cell, Mark.Rock);
      recorder.note('arrows', cell, NO_NOTE);
    }
  }

  private eraseLoop(knot: Cell): void {
    const { digger } = this;
    this.fade();
    for (let cell = digger.followArrow(knot); cell !== knot; cell = digger.followArrow(cell)) {
      this.isOnWalk[cell] = 0;
      this.recorder.mark(cell, Mark.Erased);
      this.erased.push(cell);
    }
  }
}
