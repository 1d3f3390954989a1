import { SIGHT_RADIUS, type Sight } from '#shared/game/fog';
import type { Place } from '#shared/game/places';
import type { Run } from '#shared/game/run';
import { opensExits, type Step } from '#shared/game/step';
import { areaAround, widened } from '#shared/grid/area';
import type { Spot } from '#shared/grid/geometry';
import { type Cell, type Grid, Hazard } from '#shared/grid/grid';
import { dangerAt } from '#shared/pieces/position';
import type { Notes } from '#shared/recording/notes';
import { Avatar } from './avatar';
import type { Board } from './board';
import type { PathLines } from './scene/path-lines';
import { pathGuides, pieceFigures } from './scene/piece-figures';
import { priceTags } from './scene/price-tags';
import { type Figure, figureIn, type Guides, type Scene, type ShownRoute } from './scene/scene';
import { isTileMaze } from './scene/shapes';

/** What an activity draws on top of its run. */
export interface SceneExtras {
  routes?(): readonly ShownRoute[];
  marks?(): Uint8Array | undefined;
  notes?(): Notes | undefined;
  guides?(): Guides;
  figures?(): readonly Figure[];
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
  readonly isCloseUp: boolean;
  private paintedGrid: Grid;

  constructor(
    public run: Run,
    private readonly services: { readonly board: Board; readonly preferences: { get(name: 'trail'): boolean } },
    private readonly extras: SceneExtras,
  ) {
    this.paintedGrid = run.shownGrid;
    this.showsWeakWalls = run.rules === 'adventure';
    this.showsBlocks = isTileMaze(run.maze.grid);
    this.isCloseUp = extras.isCloseUp ?? false;
    this.avatar = new Avatar(run);
  }

  get grid(): Grid {
    return this.run.shownGrid;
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
    return this.services.preferences.get('trail') ? this.avatar.trail : undefined;
  }

  get routes(): readonly ShownRoute[] | undefined {
    return this.extras.routes?.();
  }

  get marks(): Uint8Array | undefined {
    return this.extras.marks?.();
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
    const isSprung = run.maze.grid.hazardAt(cell) === Hazard.Trap && run.position.spent.includes(cell);
    if (isSprung && !run.maze.pieces.trapsVisible) return Hazard.Trap;
    return dangerAt(run.asSeen, run.position, cell)?.hazard ?? Hazard.None;
  }

  figures(): readonly Figure[] {
    const { run, avatar } = this;
    const { grid, start, exits, pieces } = run.maze;
    return [
      figureIn(grid, 'start')(start),
      ...exits.map(figureIn(grid, run.position.keys < pieces.keys.length ? 'shutExit' : 'exit')),
      ...[...pieceFigures(run, run.position, avatar.moves), ...(this.extras.figures?.() ?? [])].filter((figure) =>
        this.isInSight(figure),
      ),
      { kind: run.status === 'dead' ? 'fallen' : 'player', facing: avatar.facing, ...avatar.spot },
    ];
  }

  guides(): Guides {
    const { trailTip, isGliding } = this.avatar;
    const paths = pathGuides(this.run, this.run.position).filter(({ next }) => !this.fog?.covers(next.from));
    const tags = priceTags(this.run, this.isCloseUp, this.avatar.moves);
    return { ...this.extras.guides?.(), paths, tags, trailTip: this.trail && isGliding ? trailTip : undefined };
  }

  showStep(step: Step): void {
    const { after, damage, wallDamage, events, healed } = step;
    const { board } = this.services;
    const { geometry } = this.grid;
    const at = geometry.centre(after.cell);
    board.camera.follow();
    board.redraw();
    if (damage > 0) board.float(`−${damage}`, at, 'loss');
    if (wallDamage > 0 && !events.some(({ hurts }) => hurts)) board.burst('wall', at);
    for (const { kind, cell } of events) {
      board.burst(kind, geometry.centre(cell));
      if (kind.hazard) board.repaint(areaAround(geometry.centre(cell), 1));
    }
    if (healed > 0) board.float(`+${healed}`, { x: at.x, y: at.y + (damage > 0 ? 0.45 : 0) }, 'gain');
    if (opensExits(this.run.maze, step)) board.burst('exit', geometry.centre(this.run.maze.exits[0]));
    if (this.run.status === 'won') board.burst('win', at);
  }

  /** Returns whether the player is still moving. */
  tick(elapsed: number): boolean {
    const { board } = this.services;
    if (this.avatar.syncWith(this.run)) board.repaint();
    const grown = this.avatar.tick(elapsed, board.reducesMotion);
    if (!grown.isEmpty) board.repaint(grown);
    this.repaintFog();
    return this.avatar.isMoving;
  }

  private isInSight(spot: Spot): boolean {
    return !this.fog?.covers(this.grid.geometry.cellAt(spot) ?? 0);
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
