import { rate, traceSolution } from '#main/engine/analysis/difficulty';
import { countFloor } from '#main/engine/carving/floor';
import { GENERATORS } from '#main/engine/generators/registry';
import { Random } from '#main/engine/random/random';
import { solutionOf } from '#main/formats/solution';
import { areaOf } from '#main/pictures/figure/contours';
import type { FigureDrawing } from '#main/pictures/figure/figure-drawing';
import { boundsOf, MazeShape } from '#main/pictures/figure/maze-shape';
import type { Box } from '#shared/grid/geometry';
import { Maze } from '#shared/maze/maze';
import { UserError } from '#shared/text/user-error';
import { clamp } from '#shared/util/numbers';
import { SMALLEST_CELL } from '../pages/page-layout';
import type { BookScene } from './book-scene';
import { type BookSchedule, MIX } from './book-schedule';
import type { MazeSpec, SizedOrder } from './maze-specs';
import { SceneChooser } from './scene-chooser';
import { EndChooser } from './scene-ends';
import { PlainFloor, RoundFloor, type SceneFloor } from './scene-floors';
import { type BookMaze, SlotPainter } from './slot-painter';

/** A figure leaves the corners of its square empty, so it has this many times as many cells across as a rectangle. */
const FINER = 1.25;
/** The fewest cells across the book's first figure, and across its last. */
const FEWEST_ACROSS = { first: 9, last: 12 } as const;
/** In points. A figure's cells are made no finer than `fine` for its sake, and `roomy` ones suit any age. */
const CELL = { fine: 9, roomy: 28 } as const;
/** Unless its cells are roomy, a figure has at most this many times as many across as a rectangle, or is left out. */
const FINEST = 2;
/** With fewer cells across, slender figures are not used. */
const COARSE = 14;
/** The share of its square that a usual figure covers. A thinner one gets more cells across, up to `stretch` times. */
const COVER = { usual: 0.68, stretch: 1.2 } as const;
/** The route is at least this many times as long as a square of as many cells is wide. */
const SHORTEST_ROUTE = 1.9;
/** Work is counted in trials, never in time, so that a preview and a book agree. */
const TRIALS = { cells: 40_000, fewest: 12, most: 90 } as const;
/** Turning by this from page to page spreads the starts evenly round the maze, and keeps neighbours far apart. */
const GOLDEN_TURN = 0.382;

/** Mazes in the shape of figures, each with a story. Each depends only on the order, its number and its reroll. */
export class SceneMazes {
  private readonly chooser: SceneChooser;
  private readonly painter: SlotPainter;
  private readonly box: Box;
  /** In points, the square that a figure fills. It reaches a little into the room of the pictures. */
  private readonly side: number;

  constructor(
    private readonly order: SizedOrder,
    private readonly slot: Box,
    private readonly schedule: BookSchedule,
  ) {
    this.painter = new SlotPainter(order);
    this.box = this.painter.wallsIn(slot);
    this.side = Math.min(this.box.width, 1.1 * this.box.height);
    this.chooser = new SceneChooser(order, (index) => (this.acrossAt(index) ?? COARSE) < COARSE);
  }

  /** The finest that the maze can be, without making it. */
  specOf(index: number): MazeSpec {
    const across = this.acrossAt(index);
    if (across === undefined) return this.schedule.specOf(index);
    const side = Math.round(this.refined(across, COVER.stretch));
    return { width: side, height: side };
  }

  get(index: number, reroll = 0): BookMaze {
    const scene = this.chooser.get(index, reroll);
    const floor = this.floorOf(scene, index);
    const disc = floor.roomRadius !== undefined && this.order.shapes ? scene.disc : undefined;
    const shown = { ...scene, disc, roomRadius: floor.roomRadius };
    const maze = this.search(floor, index, reroll);
    return { maze, printAs: 'walls', level: this.schedule.level(index), scene: shown, answer: () => solutionOf(maze) };
  }

  get titleScene(): BookScene {
    return this.chooser.title;
  }

  /** A small maze for the title page. Undefined if the book is to have no shapes. */
  titleMaze(): Maze | undefined {
    const shape = this.order.shapes ? this.shapeOf(this.titleScene.drawing(), FEWEST_ACROSS.last) : undefined;
    return shape && this.search(shape, 0, 0);
  }

  /** The cells across a usual figure. Undefined if the order or the room allows no figure. */
  private acrossAt(index: number): number | undefined {
    const { shapes, grid = 'square', weave, floors = 1, generator, firstWidth, lastWidth } = this.order;
    if (!shapes || grid !== 'square' || weave || floors > 1) return undefined;
    if (generator !== undefined && GENERATORS.get(generator).needsRectangle) return undefined;
    const share = this.side / this.box.width;
    const plain = [firstWidth * share, lastWidth * share];
    const [first, last] = [FEWEST_ACROSS.first, FEWEST_ACROSS.last].map((fewest, end) =>
      Math.max(fewest, this.refined(plain[end], FINER)),
    );
    const rank = this.schedule.rank(index);
    const across = first + (last - first) * rank;
    const hasRoom = this.side / first >= CELL.roomy || across <= FINEST * (plain[0] + (plain[1] - plain[0]) * rank);
    return hasRoom ? Math.min(across, Math.min(this.box.width, this.box.height) / SMALLEST_CELL) : undefined;
  }

  /** That many times as many cells across, as far as they stay wide enough. */
  private refined(across: number, factor: number): number {
    return Math.max(across, Math.min(factor * across, this.side / CELL.fine));
  }

  /** Undefined if there is no figure, or it is too thin to hold a maze. */
  private shapeOf(drawing: FigureDrawing | undefined, across: number): MazeShape | undefined {
    if (!drawing) return undefined;
    const { width, height } = boundsOf(drawing.outline);
    const cover = areaOf(drawing.outline) / Math.max(width, height) ** 2;
    const side = Math.round(Math.min(this.refined(across, COVER.stretch), across * Math.sqrt(COVER.usual / cover)));
    try {
      return new MazeShape(drawing, width > height ? { width: side } : { height: side });
    } catch (error) {
      if (error instanceof UserError) return undefined;
      throw error;
    }
  }

  private floorOf({ drawing, disc }: BookScene, index: number): SceneFloor {
    const across = this.acrossAt(index);
    const { generator, grid } = this.order;
    if (across !== undefined) {
      const canBeRound = disc && !grid && !(generator !== undefined && GENERATORS.get(generator).needsSquares);
      const floor = canBeRound ? new RoundFloor(Math.round(across / 2 - 0.5)) : this.shapeOf(drawing(), across);
      if (floor) return floor;
    }
    const spec = this.schedule.specOf(index);
    return spec.grid === 'polar' && !spec.floors ? new RoundFloor(Math.floor(spec.width / 2)) : new PlainFloor(spec);
  }

  /** Of many candidates with a long route, the one whose effort is nearest to what its place in the book asks for. */
  private search(floor: SceneFloor, index: number, reroll: number): Maze {
    const { seed, generator } = this.order;
    const random = new Random(`scene:${index}/${reroll}:${seed}`, 'aim');
    const make = (trial: number): Maze =>
      floor.makeMaze({ generator: generator ?? MIX[(index + trial) % MIX.length], seed: random.seed() });
    const sample = make(0);
    const bearing = new Random(seed, 'exit').below(100) / 100 + GOLDEN_TURN * (index + reroll);
    const ends = new EndChooser(floor, sample).choose(bearing, random, (maze) => this.painter.sizeOf(maze, this.slot));
    const cells = countFloor(sample.grid);
    // Figures differ in their cells. Rating all as if they were usual ones lets the effort rise evenly.
    const across = floor instanceof PlainFloor ? undefined : this.acrossAt(index);
    const usualCells = across === undefined ? cells : COVER.usual * across ** 2;
    let [best, bestMiss] = [sample, Number.POSITIVE_INFINITY];
    for (let trial = 0; bestMiss > 0 && trial < clamp(TRIALS.cells / cells, TRIALS.fewest, TRIALS.most); trial++) {
      const maze = make(trial);
      const { effort = 0, length = 0 } = traceSolution(maze.grid, ends.start, ends.exits) ?? {};
      const shortfall = Math.max(0, SHORTEST_ROUTE * Math.sqrt(cells) - length);
      const miss = 100 * shortfall + Math.abs(rate(effort, usualCells).score - this.schedule.score(index));
      if (miss < bestMiss) [best, bestMiss] = [maze, miss];
    }
    return Maze.from({ ...best.data, ...ends });
  }
}
