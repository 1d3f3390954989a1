import { Graphics } from 'pixi.js';
import { type Edge, gapBetween, type Spot } from '#shared/grid/geometry';
import type { Grid } from '#shared/grid/grid';
import type { Camera } from './camera';
import type { Palette } from './paint/palette';
import { trailWidth } from './paint/path-painter';
import { MoveLine } from './scene/move-line';
import type { Guides, LitBox, PredictedWay } from './scene/scene';
import { followEdge, hasSquareCells, traceEdge } from './scene/shapes';

const DOTS_PER_STEP = 3;

export class GuideLayer {
  readonly belowFigures = new Graphics();
  readonly aboveFigures = new Graphics();

  constructor(
    private readonly palette: Palette,
    private readonly camera: Camera,
  ) {}

  update(
    { trailTip, preview, target, hint, wall, ring, rumour, sketch, drag, lit = [], paths = [], predicted = [] }: Guides,
    grid: Grid,
  ): void {
    this.belowFigures.clear();
    this.aboveFigures.clear();
    if (rumour) this.drawRumour(rumour);
    for (const { name, path, next } of paths) this.drawPath(MoveLine.through(grid, path), next, this.palette[name]);
    if (trailTip) this.drawTrailTip(trailTip);
    if (hint) this.drawHint(MoveLine.through(grid, hint));
    if (preview) this.drawPreview(MoveLine.through(grid, preview));
    for (const way of predicted) this.drawPredicted(way, grid);
    if (target && this.camera.shows(target)) this.drawTarget(target, hasSquareCells(grid));
    if (wall && this.camera.shows(wall.edge.from)) this.drawWall(wall);
    for (const box of lit) this.drawLit(box);
    if (ring) this.drawRing(ring);
    if (sketch) this.drawSketch(sketch);
    if (drag) this.drawDrag(drag);
  }

  /** Returns `share` of a cell in device pixels, but at least `min` CSS pixels. */
  private size(share: number, min: number): number {
    return Math.max(this.camera.scale * share, min * this.camera.view.ratio);
  }

  private trace(pen: Graphics, edges: readonly Edge[]): Graphics {
    const { scale, origin } = this.camera;
    edges.forEach((edge, at) => {
      const isJoined = at > 0 && gapBetween(edges[at - 1].to, edge.from) < 0.01;
      (isJoined ? followEdge : traceEdge)(pen, edge, scale, origin);
    });
    return pen;
  }

  private drawRumour(dots: readonly Spot[]): void {
    for (const { x, y } of dots.map((dot) => this.camera.toPixel(dot)))
      this.belowFigures.circle(x, y, this.size(0.05, 1.6));
    this.belowFigures.fill(this.palette.key);
  }

  private drawSketch(spots: readonly Spot[]): void {
    this.trace(this.aboveFigures, edgesThrough(spots)).stroke({
      width: this.size(0.06, 2),
      color: this.palette.hint,
      join: 'round',
    });
  }

  /** The glow is wide enough to show round a fingertip. A lost line is thin and pale, and leads back to the player. */
  private drawDrag({ player, line, isLost, stairsShare }: NonNullable<Guides['drag']>): void {
    const { belowFigures, camera, palette } = this;
    const { x, y } = camera.toPixel(player);
    const color = isLost ? palette.text : palette.player;
    belowFigures
      .circle(x, y, this.size(0.62, 26))
      .fill({ color: palette.player, alpha: 0.18 })
      .stroke({ width: this.size(0.03, 1.5), color: palette.player, alpha: 0.7 });
    if (stairsShare > 0) this.drawRing({ at: player, fraction: stairsShare }, palette.hint, 30);
    if (line.length < 2) return;
    const width = isLost ? this.size(0.03, 1.5) : this.size(0.1, 3);
    this.trace(belowFigures, edgesThrough(line)).stroke({ width, color, alpha: 0.55, cap: 'round', join: 'round' });
    const end = camera.toPixel(line[line.length - 1]);
    belowFigures.circle(end.x, end.y, this.size(0.11, 4)).fill({ color, alpha: 0.8 });
  }

  private drawTrailTip(edges: readonly Edge[]): void {
    const width = trailWidth(this.camera.scale, this.camera.view.ratio);
    if (edges.length > 0)
      this.trace(this.belowFigures, edges).stroke({ width, color: this.palette.trail, join: 'round' });
  }

  private drawPreview(moves: readonly MoveLine[]): void {
    if (moves.length === 0) return;
    for (const move of moves) {
      for (let dot = 1; dot <= DOTS_PER_STEP; dot++) {
        if (move.edges.length === 0 || move.isHiddenAt(dot / DOTS_PER_STEP)) continue;
        const { x, y } = this.camera.toPixel(move.at(dot / DOTS_PER_STEP));
        this.belowFigures.circle(x, y, this.size(0.055, 1));
      }
    }
    this.belowFigures.fill(this.palette.text);
  }

  private drawTarget(target: Spot, isSquare: boolean): void {
    const { x, y } = this.camera.toPixel(target);
    const half = this.size(0.33, 4);
    this.aboveFigures
      .roundRect(x - half, y - half, 2 * half, 2 * half, isSquare ? half / 2 : half)
      .stroke({ width: this.size(0.055, 1.5), color: this.palette.text });
  }

  private drawLit({ from, to, pane = 0 }: LitBox): void {
    const { layout } = this.camera;
    const [first, last] = [this.camera.toPixel(from), this.camera.toPixel(to)];
    const [own, main] = [layout?.panes[pane], layout?.panes[0]];
    const isInPane =
      !main ||
      (last.x > main.left && last.y > main.top && first.x < main.left + main.width && first.y < main.top + main.height);
    if (!isInPane || !this.camera.shows(from)) return;
    const [dx, dy] = own && main ? [own.left - main.left, own.top - main.top] : [0, 0];
    const half = this.size(0.43, 6);
    this.aboveFigures
      .roundRect(
        first.x + dx - half,
        first.y + dy - half,
        last.x - first.x + 2 * half,
        last.y - first.y + 2 * half,
        half / 3,
      )
      .fill({ color: this.palette.hint, alpha: 0.2 })
      .stroke({ width: this.size(0.06, 2), color: this.palette.hint });
  }

  /** Chevrons show which way to go. A ring means a wait or stairs. */
  private drawHint(moves: readonly MoveLine[]): void {
    const stroke = { width: this.size(0.1, 2), color: this.palette.hint, cap: 'round', join: 'round' } as const;
    for (const move of moves) {
      if (!this.camera.shows(move.at(0))) continue;
      const { x, y } = this.camera.toPixel(move.at(0));
      if (move.edges.length === 0) this.aboveFigures.circle(x, y, this.size(0.44, 8)).stroke(stroke);
      else this.chevron(this.aboveFigures, move, 0.6).stroke(stroke);
    }
  }

  /** A piece's path on the floor with a dot in each cell, and an arrow in the cell that it enters next. */
  private drawPath(path: readonly MoveLine[], next: MoveLine | undefined, color: string): void {
    const floor = this.belowFigures;
    const line = { color, cap: 'round', join: 'round' } as const;
    const edges = path.flatMap((move) => move.shownUpTo(1));
    this.trace(floor, edges).stroke({ ...line, width: this.size(0.42, 3), alpha: 0.22 });
    for (const [move, share] of [
      ...path.slice(0, 1).map((move) => [move, 0] as const),
      ...path.map((move) => [move, 1] as const),
    ]) {
      const { x, y } = this.camera.toPixel(move.at(share));
      if (!move.isHiddenAt(share)) floor.circle(x, y, this.size(0.05, 1)).fill(color);
    }
    if (next) this.chevron(floor, next, 1.08).stroke({ ...line, width: this.size(0.08, 2) });
  }

  /** An arrow for each step. A piece that stays has a ring, one that strikes a star, and one that is ended a cross. */
  private drawPredicted({ kind, cells, end }: PredictedWay, grid: Grid): void {
    const { ink, danger, text, [kind.name]: own } = this.palette;
    const pen = end === 'rests' && cells.length === 1 ? this.belowFigures : this.aboveFigures;
    const { x, y } = this.camera.toPixel(grid.geometry.centre(cells[cells.length - 1]));
    const draw = (color: string, trace: () => unknown): void => {
      for (const style of [
        { color: ink, width: this.size(0.11, 4.5) },
        { color, width: this.size(0.06, 2) },
      ]) {
        trace();
        pen.stroke({ ...style, cap: 'round', join: 'round' });
      }
    };
    for (const move of MoveLine.through(grid, cells))
      draw(end === 'strikes' ? danger : own, () => {
        this.trace(pen, [{ from: move.at(0.36), to: move.at(0.68) }]);
        this.chevron(pen, move, 0.68);
      });
    const arm = this.size(0.2, 4);
    if (end === 'strikes') draw(danger, () => pen.star(x, y, 8, 2 * arm, 1.3 * arm));
    else if (end === 'goes')
      draw(text, () =>
        pen
          .moveTo(x - arm, y - arm)
          .lineTo(x + arm, y + arm)
          .moveTo(x + arm, y - arm)
          .lineTo(x - arm, y + arm),
      );
    else if (cells.length === 1) draw(own, () => pen.circle(x, y, this.size(0.48, 12)));
  }

  private chevron(pen: Graphics, move: MoveLine, share: number): Graphics {
    const arm = this.size(0.14, 2.5);
    const { x: dx, y: dy } = move.headingAt(share);
    const { x, y } = this.camera.toPixel(move.at(share));
    return pen
      .moveTo(x - (dx + dy) * arm, y - (dy - dx) * arm)
      .lineTo(x, y)
      .lineTo(x - (dx - dy) * arm, y - (dy + dx) * arm);
  }

  private drawWall({ edge, affordable, isOutline }: NonNullable<Guides['wall']>): void {
    if (isOutline) {
      const [from, to] = [edge.from, edge.to].map((end) => this.camera.toPixel(end));
      const reach = this.size(0.17, 5);
      const [width, height] = [to.x - from.x, to.y - from.y].map((length) => Math.abs(length) + 2 * reach);
      this.aboveFigures
        .roundRect(Math.min(from.x, to.x) - reach, Math.min(from.y, to.y) - reach, width, height, reach)
        .stroke({ width: this.size(0.025, 1.5), color: this.palette.hint });
      return;
    }
    const color = affordable ? this.palette.text : this.palette.danger;
    for (const [share, alpha] of [
      [0.5, 0.22],
      [0.2, 1],
    ]) {
      this.trace(this.aboveFigures, [edge]).stroke({ width: this.size(share, 3), color, alpha, cap: 'round' });
    }
  }

  private drawRing({ at, fraction }: NonNullable<Guides['ring']>, color = this.palette.danger, least = 15): void {
    const { x, y } = this.camera.toPixel(at);
    const radius = this.size(0.62, least);
    const width = this.size(0.12, 3);
    const top = -Math.PI / 2;
    this.aboveFigures.circle(x, y, radius).stroke({ width, color: this.palette.text, alpha: 0.25 });
    this.aboveFigures
      .moveTo(x, y - radius)
      .arc(x, y, radius, top, top + 2 * Math.PI * Math.max(fraction, 0.01))
      .stroke({ width, color, cap: 'round' });
  }
}

function edgesThrough(spots: readonly Spot[]): Edge[] {
  return spots.slice(1).map((to, at) => ({ from: spots[at], to }));
}
