import { Graphics } from 'pixi.js';
import type { Edge, Spot } from '../../src-shared/grid/geometry';
import { between } from '../../src-shared/grid/geometry';
import type { Camera, Pixel } from './camera';
import type { Palette } from './paint/palette';
import { trailWidth } from './paint/path-painter';
import type { Guides } from './scene/scene';

const DOTS_PER_STEP = 3;

/** Draws the guides afresh each frame. */
export class GuideLayer {
  readonly belowFigures = new Graphics();
  readonly aboveFigures = new Graphics();

  constructor(
    private readonly palette: Palette,
    private readonly camera: Camera,
  ) {}

  update({ trailTip, preview, target, hint, wall, ring, rumour, patrols = [] }: Guides): void {
    this.belowFigures.clear();
    this.aboveFigures.clear();
    if (rumour) this.drawRumour(rumour);
    for (const patrol of patrols) this.drawPatrol(patrol);
    if (trailTip) this.drawTrailTip(trailTip);
    if (hint) this.drawHint(hint);
    if (preview) this.drawPreview(preview);
    if (target) this.drawTarget(target);
    if (wall) this.drawWall(wall);
    if (ring) this.drawRing(ring);
  }

  /** A share of a cell, but at least so many CSS pixels. */
  private size(share: number, least: number): number {
    return Math.max(this.camera.scale * share, least * this.camera.view.ratio);
  }

  private between(from: Spot, to: Spot, share: number): Pixel {
    return this.camera.toPixel(between(from, to, share));
  }

  private drawRumour(dots: readonly Spot[]): void {
    for (const { x, y } of dots.map((dot) => this.camera.toPixel(dot)))
      this.belowFigures.circle(x, y, this.size(0.05, 1.6));
    this.belowFigures.fill(this.palette.key);
  }

  private drawTrailTip(ends: readonly Spot[]): void {
    const [from, to] = ends.map((spot) => this.camera.toPixel(spot));
    const width = trailWidth(this.camera.scale, this.camera.view.ratio);
    this.belowFigures.moveTo(from.x, from.y).lineTo(to.x, to.y).stroke({ width, color: this.palette.trail });
  }

  private drawPreview(way: readonly Spot[]): void {
    if (way.length < 2) return;
    for (let step = 1; step < way.length; step++) {
      for (let dot = 1; dot <= DOTS_PER_STEP; dot++) {
        const { x, y } = this.between(way[step - 1], way[step], dot / DOTS_PER_STEP);
        this.belowFigures.circle(x, y, this.size(0.055, 1));
      }
    }
    this.belowFigures.fill(this.palette.text);
  }

  private drawTarget(target: Spot): void {
    const { x, y } = this.camera.toPixel(target);
    const half = this.size(0.33, 4);
    this.aboveFigures
      .roundRect(x - half, y - half, 2 * half, 2 * half, half / 2)
      .stroke({ width: this.size(0.055, 1.5), color: this.palette.text });
  }

  /** Chevrons, so that it shows which way to go, and a ring for a wait. */
  private drawHint(way: readonly Spot[]): void {
    const stroke = { width: this.size(0.1, 2), color: this.palette.hint, cap: 'round', join: 'round' } as const;
    for (let step = 1; step < way.length; step++) {
      const [from, to] = [way[step - 1], way[step]];
      const { x, y } = this.camera.toPixel(to);
      if (from.x === to.x && from.y === to.y) this.aboveFigures.circle(x, y, this.size(0.44, 8)).stroke(stroke);
      else this.chevron(this.aboveFigures, { from, to }, 0.6).stroke(stroke);
    }
  }

  /** Its path on the floor with a stop at either end, and an arrow in the cell that it enters next. */
  private drawPatrol({ path, next }: NonNullable<Guides['patrols']>[number]): void {
    const { belowFigures: floor, palette } = this;
    const [first, ...rest] = path.map((spot) => this.camera.toPixel(spot));
    const line = { color: palette.patrol, cap: 'round', join: 'round' } as const;
    floor.moveTo(first.x, first.y);
    for (const { x, y } of rest) floor.lineTo(x, y);
    floor.stroke({ ...line, width: this.size(0.42, 3), alpha: 0.22 });
    for (const { x, y } of [first, ...rest]) floor.circle(x, y, this.size(0.05, 1)).fill(palette.patrol);
    this.chevron(floor, next, 1.08).stroke({ ...line, width: this.size(0.08, 2) });
  }

  private chevron(pen: Graphics, { from, to }: Edge, share: number): Graphics {
    const arm = this.size(0.14, 2.5);
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const { x, y } = this.between(from, to, share);
    return pen
      .moveTo(x - (dx + dy) * arm, y - (dy + dx) * arm)
      .lineTo(x, y)
      .lineTo(x - (dx - dy) * arm, y - (dy - dx) * arm);
  }

  private drawWall({ edge, affordable }: NonNullable<Guides['wall']>): void {
    const [a, b] = [edge.from, edge.to].map((spot) => this.camera.toPixel(spot));
    const color = affordable ? this.palette.text : this.palette.danger;
    for (const [share, alpha] of [
      [0.5, 0.22],
      [0.2, 1],
    ]) {
      const width = this.size(share, 3);
      this.aboveFigures.moveTo(a.x, a.y).lineTo(b.x, b.y).stroke({ width, color, alpha, cap: 'round' });
    }
  }

  private drawRing({ at, fraction }: NonNullable<Guides['ring']>): void {
    const { x, y } = this.camera.toPixel(at);
    const radius = this.size(0.62, 15);
    const width = this.size(0.12, 3);
    const top = -Math.PI / 2;
    this.aboveFigures.circle(x, y, radius).stroke({ width, color: this.palette.text, alpha: 0.25 });
    this.aboveFigures
      .moveTo(x, y - radius)
      .arc(x, y, radius, top, top + 2 * Math.PI * Math.max(fraction, 0.01))
      .stroke({ width, color: this.palette.danger, cap: 'round' });
  }
}
