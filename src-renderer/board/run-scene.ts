import { SIGHT_RADIUS, type Sight } from '#shared/game/fog';
import type { Place } from '#shared/game/places';
import { COST } from '#shared/game/rules';
import type { Run } from '#shared/game/run';
import { opensExits, type Step, statusOf } from '#shared/game/step';
import { areaAround, widened } from '#shared/grid/area';
import type { Spot } from '#shared/grid/geometry';
import { type Cell, type Grid, Hazard } from '#shared/grid/grid';
import { dangerAt } from '#shared/pieces/position';
import type { Notes } from '#shared/recording/notes';
import { t } from '#shared/text/translate';
import { Avatar } from './avatar';
import type { Board } from './board';
import { type PictureMarks, pictureMarksOf } from './picture-marks';
import type { PathLines } from './scene/path-lines';
import { isInSight, type PieceView, pathGuides, pieceFigures, rubbleFigures } from './scene/piece-figures';
import { type Cue, PieceMotion, showsWallHit } from './scene/piece-motion';
import { priceTags } from './scene/price-tags';
import { type Figure, figureIn, type Guides, type Scene, type ShownRoute } from './scene/scene';
import { isTileMaze } from './scene/shapes';

/** How a piece is drawn where it is predicted to be. */
const PREDICTED_POSE = { alpha: 0.5, size: 0.8 } as const;
/** The lowest first. */
const WALL_PRICES = [COST.weakWall, COST.strongWall];

/** What an activity draws on top of its run. */
export interface SceneExtras {
  routes?(): readonly ShownRoute[];
  marks?(): Uint8Array | undefined;
  notes?(): Notes | undefined;
  guides?(): Guides;
  figures?(): readonly Figure[];
  /** These show even in fog. */
  figuresOnTop?(): readonly Figure[];
  /** In cells: how far the torch shines in fog. */
  lightRadius?(): number;
  readonly isCloseUp?: boolean;
  readonly place?: Place;
}

/** Shows a run: the maze as far as the player knows it, the player, and the effects of each step. */
export class RunScene implements Scene {
  readonly showsWeakWalls: boolean;
  readonly showsBlocks: boolean;
  readonly avatar: Avatar;
  readonly motion: PieceMotion;
  readonly isCloseUp: boolean;
  private picture: PictureMarks | undefined;
  private paintedGrid: Grid;
  private paintedUnaffordableFrom: number | undefined;

  constructor(
    public run: Run,
    private readonly services: { readonly board: Board; readonly preferences: { get(name: 'trail'): boolean } },
    private readonly extras: SceneExtras,
  ) {
    this.paintedGrid = run.shownGrid;
    this.showsWeakWalls = run.rules === 'adventure';
    this.showsBlocks = !extras.isCloseUp && isTileMaze(run.maze.grid);
    this.isCloseUp = extras.isCloseUp ?? false;
    this.paintedUnaffordableFrom = this.unaffordableFrom;
    this.avatar = new Avatar(run);
    this.picture = pictureMarksOf(run);
    this.picture?.follow(run.steps);
    this.motion = new PieceMotion(run, (cue) => this.showCue(cue));
  }

  get grid(): Grid {
    return this.run.shownGrid;
  }

  get unaffordableFrom(): number | undefined {
    return this.isCloseUp ? WALL_PRICES.find((price) => price >= this.run.health) : undefined;
  }

  get fog(): Sight | undefined {
    return this.run.sight;
  }

  get place(): Place | undefined {
    return this.extras.place;
  }

  get lightRadius(): number | undefined {
    return this.fog && (this.extras.lightRadius?.() ?? SIGHT_RADIUS + 0.5);
  }

  get trail(): PathLines | undefined {
    return this.services.preferences.get('trail') && !this.picture?.isTrail ? this.avatar.trail : undefined;
  }

  get routes(): readonly ShownRoute[] | undefined {
    return this.extras.routes?.();
  }

  get marks(): Uint8Array | undefined {
    return this.extras.marks?.() ?? this.picture?.marks;
  }

  get notes(): Notes | undefined {
    return this.extras.notes?.();
  }

  get focus(): Spot {
    return this.avatar.spot;
  }

  /** A hidden trap appears once it has sprung. A visible one disappears then, so that it does not look armed. */
  visibleHazard(cell: Cell): Hazard {
    const { run } = this;
    const { position } = this.motion;
    const isSprung = run.maze.grid.hazardAt(cell) === Hazard.Trap && position.spent.includes(cell);
    if (isSprung && !run.maze.pieces.trapsVisible) return Hazard.Trap;
    return dangerAt(run.asSeen, position, cell)?.hazard ?? Hazard.None;
  }

  figures(): readonly Figure[] {
    const { run, avatar, motion } = this;
    const { grid, start, exits, pieces } = run.maze;
    return [
      figureIn(grid, 'start')(start),
      ...exits.map(figureIn(grid, run.position.keys < pieces.keys.length ? 'shutExit' : 'exit')),
      ...rubbleFigures(grid, run.position),
      ...pieceFigures(run, motion.position, this.pieceView),
      ...(this.extras.figures?.() ?? []).filter((figure) => isInSight(this.grid, this.fog, figure)),
      {
        kind: run.status === 'dead' && !motion.isStriking ? 'fallen' : 'player',
        facing: avatar.facing,
        ...avatar.spot,
      },
      ...(this.extras.figuresOnTop?.() ?? []),
    ];
  }

  guides(): Guides {
    const { trailTip, isGliding } = this.avatar;
    const paths = pathGuides(this.run, this.run.position).filter(
      ({ next, path }) => !this.fog?.covers(next?.from ?? path[0]),
    );
    const tags = priceTags(this.run, this.isCloseUp, this.pieceView, this.motion.position);
    const guides = this.extras.guides?.() ?? {};
    // A prediction starts where the pieces are, so it waits until they are shown there.
    const predicted = this.motion.isStepping ? [] : (guides.predicted ?? []);
    const predictedFigures = predicted
      .filter(({ cells, end }) => cells.length > 1 && end === 'rests')
      .map(({ kind, cells }) => ({ ...figureIn(this.grid, kind.name)(cells[cells.length - 1]), ...PREDICTED_POSE }));
    return {
      ...guides,
      predicted,
      paths,
      tags: [...predictedFigures, ...tags, ...(guides.tags ?? [])],
      trailTip: this.trail && isGliding ? trailTip : undefined,
    };
  }

  showStep(step: Step): void {
    const { board } = this.services;
    board.camera.follow();
    board.redraw();
    if (showsWallHit(step)) board.burst('wall', this.grid.geometry.centre(step.after.cell));
    this.motion.begin(step, board.reducesMotion, () => this.showOutcome(step));
  }

  /** Returns whether anything is still moving. */
  tick(elapsed: number): boolean {
    const { board } = this.services;
    if (this.avatar.syncWith(this.run)) {
      this.picture = pictureMarksOf(this.run);
      board.repaint();
    }
    const grown = this.avatar.tick(elapsed, board.reducesMotion);
    if (!grown.isEmpty) board.repaint(grown);
    const painted = this.picture?.follow(Math.floor(this.avatar.moves));
    if (painted && !painted.isEmpty) board.repaint(painted);
    this.motion.tick(this.run, elapsed, board.reducesMotion);
    this.repaintFog();
    this.repaintPrices();
    return this.avatar.isMoving || this.motion.isMoving;
  }

  private get pieceView(): PieceView {
    return { moves: this.avatar.moves, fog: this.fog, poseOf: this.motion.poseOf };
  }

  private showCue({ kind, effect, spot, event }: Cue): void {
    const { board } = this.services;
    if (!spot) return;
    board.burst({ name: kind.name, sparks: effect.sparks }, spot);
    if (effect.caption) board.float(t(effect.caption), spot, 'gain');
    if (kind.hazard || event?.deed) board.repaint(areaAround(spot, 1));
  }

  private showOutcome(step: Step): void {
    const { after, damage, healed } = step;
    const { board } = this.services;
    const { maze } = this.run;
    const at = maze.grid.geometry.centre(after.cell);
    if (damage > 0) board.float(`−${damage}`, at, 'loss');
    if (healed > 0) board.float(`+${healed}`, { x: at.x, y: at.y + (damage > 0 ? 0.45 : 0) }, 'gain');
    if (opensExits(maze, step)) board.burst('exit', maze.grid.geometry.centre(maze.exits[0]));
    if (statusOf(maze, after) !== 'won') return;
    board.burst('win', at);
    if (this.picture) board.camera.zoomToWhole();
  }

  private repaintPrices(): void {
    if (this.paintedUnaffordableFrom !== this.unaffordableFrom) this.services.board.repaint();
    this.paintedUnaffordableFrom = this.unaffordableFrom;
  }

  private repaintFog(): void {
    const { board } = this.services;
    if (this.paintedGrid !== this.grid) board.repaint();
    this.paintedGrid = this.grid;
    const uncovered = this.run.sight?.takeNewlySeen();
    if (!uncovered || uncovered.isEmpty) return;
    // The fog also thins over the neighbours of uncovered cells.
    board.repaint(widened(uncovered, 1));
  }
}
