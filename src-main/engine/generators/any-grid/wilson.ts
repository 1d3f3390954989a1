import type { Cell } from '../../../../src-shared/grid/grid';
import type { LegendEntry } from '../../../../src-shared/ipc/catalogue';
import { Mark } from '../../../../src-shared/recording/recording';
import { WordList } from '../../../../src-shared/util/lists';
import { ARROW, CARVED, Digger, OUTSIDE, openWall } from '../../carving/digger';
import { type Generator, ROCK, type Site } from '../../carving/generator';
import { bitsPerStep, WalkProgress, type WalkSteps } from '../../carving/random-walk';
import { PROGRESS_MASK, type Recorder } from '../../recording/observers';

/** In a note, while the walk is shown. */
const ON_WALK = 32;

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
      this.trail?.fade();
      this.carveAlongArrows(cell);
    }
  }

  /** Leaves in each cell an arrow to where the walk last went from it. */
  private walkToMaze(first: Cell): void {
    const { trail, digger, progress } = this;
    const { grid, random } = this.site;
    const { notes } = digger;
    const { degree } = grid;
    const width = bitsPerStep(grid);
    const mask = (1 << width) - 1;
    const onWalk = trail ? ON_WALK : 0;
    trail?.enter(first);
    for (let cell = first; ; ) {
      for (let bits = random.bits(), left = 32; left >= width; left -= width, bits >>= width) {
        const direction = bits & mask;
        if (direction >= degree) continue;
        const next = grid.neighbour(cell, direction);
        const ahead = notes[next];
        if (ahead & OUTSIDE) continue;
        notes[cell] = onWalk | direction;
        if (ahead & CARVED) return;
        cell = next;
        trail?.enter(cell);
      }
      // The first walks are long and carve nothing until they end.
      if (progress.isDue()) progress.wandered(digger.carved / digger.floor);
    }
  }

  private carveAlongArrows(first: Cell): void {
    const { site, digger } = this;
    const { notes } = digger;
    for (let cell = first; !(notes[cell] & CARVED); cell = digger.followArrow(cell)) {
      notes[cell] |= CARVED;
      openWall(site, cell, notes[cell] & ARROW);
      site.recorder?.mark(cell, Mark.Plain);
      site.recorder?.step(cell);
      if ((++digger.carved & PROGRESS_MASK) === 0) this.progress.carved(digger.carved / digger.floor);
    }
  }
}

/** Shows the loops of Wilson's walk being erased. The walk itself need not, as it overwrites its arrows. */
class WalkTrail {
  /** The latest loop, which stays in view until the next. */
  private readonly erased = new WordList();

  constructor(
    private readonly digger: Digger,
    private readonly recorder: Recorder,
  ) {}

  /** The walk has come to a cell outside the maze, and has not yet changed that cell's arrow. */
  enter(cell: Cell): void {
    const { digger, recorder } = this;
    if (digger.notes[cell] & ON_WALK) this.eraseLoop(cell);
    digger.notes[cell] |= ON_WALK;
    recorder.mark(cell, Mark.Stack);
    recorder.step(cell);
  }

  /** Lets the latest loop turn back into rock. */
  fade(): void {
    const { digger, recorder, erased } = this;
    while (erased.length > 0) {
      const cell = erased.pop();
      if (!(digger.notes[cell] & ON_WALK)) recorder.mark(cell, Mark.Rock);
    }
  }

  private eraseLoop(knot: Cell): void {
    const { digger } = this;
    this.fade();
    for (let cell = digger.followArrow(knot); cell !== knot; cell = digger.followArrow(cell)) {
      digger.notes[cell] &= ~ON_WALK;
      this.recorder.mark(cell, Mark.Erased);
      this.erased.push(cell);
    }
  }
}
