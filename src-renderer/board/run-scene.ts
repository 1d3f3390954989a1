import type { Sight } from '../../src-shared/game/fog';
import { hazardCost } from '../../src-shared/game/rules';
import type { Run } from '../../src-shared/game/run';
import type { Step } from '../../src-shared/game/step';
import { areaAround } from '../../src-shared/grid/area';
import type { Spot } from '../../src-shared/grid/geometry';
import type { Grid } from '../../src-shared/grid/grid';
import { type Cell, Hazard } from '../../src-shared/grid/grid';
import { Avatar } from './avatar';
import type { Board } from './board';
import { isTileMaze } from './paint/tile-maze';
import type { LinkLayer } from './scene/link-layer';
import type { Figure, Guides, Scene, ShownRoute } from './scene/scene';

/** What an activity draws on top of its run. */
export interface Overlays {
  routes?(): readonly ShownRoute[];
  marks?(): Uint8Array | undefined;
  guides?(): Guides;
  figures?(): readonly Figure[];
}

/** A run on the board: the maze as the player knows it, the player, and the answer to every step. */
export class RunScene implements Scene {
  readonly showsWeakWalls: boolean;
  readonly showsBlocks: boolean;
  readonly avatar: Avatar;
  private readonly ends: readonly Figure[];
  private paintedGrid: Grid;

  constructor(
    public run: Run,
    private readonly around: { readonly board: Board; readonly preferences: { get(name: 'trail'): boolean } },
    private readonly overlays: Overlays,
  ) {
    const { grid, start, exits } = run.maze;
    this.paintedGrid = run.shownGrid;
    this.showsWeakWalls = run.rules === 'adventure';
    this.showsBlocks = isTileMaze(grid);
    this.avatar = new Avatar(run);
    const exitFigures = exits.map((exit): Figure => ({ kind: 'exit', ...grid.geometry.centre(exit) }));
    this.ends = [{ kind: 'start', ...grid.geometry.centre(start) }, ...exitFigures];
  }

  get grid(): Grid {
    return this.run.shownGrid;
  }

  get fog(): Sight | undefined {
    return this.run.sight;
  }

  get trail(): LinkLayer | undefined {
    return this.around.preferences.get('trail') ? this.avatar.trail : undefined;
  }

  get routes(): readonly ShownRoute[] | undefined {
    return this.overlays.routes?.();
  }

  get marks(): Uint8Array | undefined {
    return this.overlays.marks?.();
  }

  get focus(): Spot {
    return this.avatar.spot;
  }

  visibleHazard(cell: Cell): Hazard {
    if (this.run.showsMonster(cell)) return Hazard.Monster;
    return this.run.showsSprungTrap(cell) ? Hazard.Trap : Hazard.None;
  }

  figures(): readonly Figure[] {
    const { spot, facing } = this.avatar;
    const { grid, fog } = this;
    const isInSight = (at: Spot): boolean => !fog?.covers(grid.geometry.cellAt(at) ?? 0);
    return [
      ...this.ends,
      ...(this.overlays.figures?.().filter(isInSight) ?? []),
      { kind: this.run.status === 'dead' ? 'fallen' : 'player', facing, ...spot },
    ];
  }

  guides(): Guides {
    const { trailEnd, spot, isGliding } = this.avatar;
    return { ...this.overlays.guides?.(), trailTip: this.trail && isGliding ? [trailEnd, spot] : undefined };
  }

  showStep({ after: { cell: to }, wallDamage, hazard }: Step): void {
    const { board } = this.around;
    const damage = wallDamage + hazardCost(hazard);
    board.camera.follow();
    board.redraw();
    if (damage > 0) {
      const at = this.grid.geometry.centre(to);
      board.float(`−${damage}`, at);
      board.burst(hazard === Hazard.None ? 'wall' : hazard === Hazard.Monster ? 'monster' : 'trap', at);
      board.repaint(areaAround(at, 1));
    }
    if (this.run.status === 'won') board.burst('win', this.grid.geometry.centre(to));
  }

  /** Returns whether the player is still moving. */
  tick(elapsed: number): boolean {
    const { board } = this.around;
    if (this.avatar.keepUpWith(this.run)) board.repaint();
    const grown = this.avatar.tick(elapsed, board.keepsStill);
    if (!grown.isEmpty) board.repaint(grown);
    this.repaintFog();
    return this.avatar.isMoving;
  }

  private repaintFog(): void {
    const { board } = this.around;
    if (this.paintedGrid !== this.grid) board.repaint();
    this.paintedGrid = this.grid;
    const news = this.run.sight?.takeNews();
    if (!news || news.isEmpty) return;
    // The fog thins over the cells next to those uncovered.
    board.repaint({ left: news.left - 1, top: news.top - 1, right: news.right + 1, bottom: news.bottom + 1 });
  }
}
