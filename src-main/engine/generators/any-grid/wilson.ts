import type { Cell } from '../../../../src-shared/grid/grid';
import type { SquareGrid } from '../../../../src-shared/grid/square/square-grid';
import { SOLID } from '../../../../src-shared/grid/square/square-grid';
import type { LegendEntry } from '../../../../src-shared/ipc/catalogue';
import { Mark } from '../../../../src-shared/recording/recording';
import { WordList } from '../../../../src-shared/util/lists';
import { breakThrough, CARVED, entryDirection, pointTo, randomFloorCell } from '../../carving/digger';
import { countFloor } from '../../carving/floor';
import type { Generator, Site, WalkSteps } from '../../carving/generator';
import { ROCK } from '../../carving/generator';
import { WalkProgress } from '../../carving/random-walk';
import type { Recorder } from '../../recording/observers';
import { PROGRESS_MASK } from '../../recording/observers';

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
  private readonly trail: WalkTrail | undefined;
  private readonly floor: number;
  private readonly progress: WalkProgress;
  private carved = 1;
  private draws = 0;

  constructor(private readonly site: Site) {
    this.trail = site.recorder && new WalkTrail(site.grid, site.recorder);
    this.floor = countFloor(site.grid);
    this.progress = new WalkProgress(site, walkSteps);
  }

  run(): void {
    const { grid, random, recorder } = this.site;
    const { cells, bottomRight } = grid;
    const root = randomFloorCell(grid, random);
    cells[root] = CARVED;
    recorder?.begin(grid, Mark.Rock);
    recorder?.mark(root, Mark.Plain);
    for (let cell = grid.topLeft; cell <= bottomRight; cell++) {
      if (cells[cell] & (CARVED | SOLID)) continue;
      this.walkToMaze(cell);
      this.trail?.fade();
      this.followArrows(cell);
    }
  }

  /** Leaves in each cell an arrow to where the walk last went from it. */
  private walkToMaze(first: Cell): void {
    const { trail } = this;
    const { grid, random } = this.site;
    const { cells, offsets } = grid;
    trail?.enter(first);
    for (let cell = first; ; ) {
      // One draw holds sixteen steps.
      for (let bits = random.bits(), left = 16; left > 0; left--, bits >>= 2) {
        const direction = bits & 3;
        const next = cell + offsets[direction];
        const ahead = cells[next];
        if (ahead & SOLID) continue;
        pointTo(cells, cell, direction);
        if (ahead & CARVED) return;
        cell = next;
        trail?.enter(cell);
      }
      // The first walks are long and carve nothing until they end.
      if ((++this.draws & PROGRESS_MASK) === 0) this.progress.wandered(this.carved / this.floor);
    }
  }

  private followArrows(first: Cell): void {
    const { grid, recorder } = this.site;
    const { cells, offsets } = grid;
    for (let cell = first; !(cells[cell] & CARVED); ) {
      const direction = entryDirection(cells, cell);
      const next = cell + offsets[direction];
      cells[cell] |= CARVED;
      breakThrough(cells, cell, next, direction);
      recorder?.mark(cell, Mark.Plain);
      recorder?.touch(next);
      recorder?.step(cell);
      if ((++this.carved & PROGRESS_MASK) === 0) this.progress.carved(this.carved / this.floor);
      cell = next;
    }
  }
}

const ON_WALK = 0x20;

/** Shows the loops of Wilson's walk being erased. The walk itself need not, as it overwrites its arrows. */
export class WalkTrail {
  /** The latest loop, which stays in view until the next. */
  private readonly erased = new WordList();

  constructor(
    private readonly grid: SquareGrid,
    private readonly recorder: Recorder,
  ) {}

  /** The walk has come to a cell outside the maze, and has not yet changed that cell's arrow. */
  enter(cell: Cell): void {
    const { grid, recorder } = this;
    if (grid.cells[cell] & ON_WALK) this.eraseLoop(cell);
    grid.cells[cell] |= ON_WALK;
    recorder.mark(cell, Mark.Stack);
    recorder.step(cell);
  }

  /** Lets the latest loop turn back into rock. */
  fade(): void {
    const { grid, recorder, erased } = this;
    while (erased.length > 0) {
      const cell = erased.pop();
      if (!(grid.cells[cell] & ON_WALK)) recorder.mark(cell, Mark.Rock);
    }
  }

  private eraseLoop(knot: Cell): void {
    const { cells, offsets } = this.grid;
    this.fade();
    let cell = knot + offsets[entryDirection(cells, knot)];
    for (; cell !== knot; cell += offsets[entryDirection(cells, cell)]) {
      cells[cell] &= ~ON_WALK;
      this.recorder.mark(cell, Mark.Erased);
      this.erased.push(cell);
    }
  }
}
