import { Container, Sprite, Texture } from 'pixi.js';
import type { Spot } from '#shared/grid/geometry';
import type { PieceKind } from '#shared/pieces/kind';
import { clamp } from '#shared/util/numbers';
import type { Camera } from './camera';
import { prefersReducedMotion } from './paint/canvas';
import type { Palette } from './paint/palette';

export type Burst = keyof typeof BURSTS | Pick<PieceKind, 'name' | 'sparks'>;

const BURSTS = {
  exit: { count: 40, reach: 1.8, life: 900 },
  wall: { count: 10, reach: 0.9, life: 400 },
  win: { count: 140, reach: 9, life: 1700 },
};
const MAX_SPARKS = 220;
/** Bursts are scaled by the cell size, clamped to this range in CSS pixels. */
const MIN_UNIT = 26;
const MAX_UNIT = 60;

interface Spark {
  readonly sprite: Sprite;
  readonly from: Spot;
  readonly angle: number;
  readonly reach: number;
  readonly life: number;
  age: number;
}

/** Chips that fly off a hit, and confetti for a win. */
export class SparkLayer {
  readonly container = new Container();
  private sparks: Spark[] = [];

  constructor(private readonly palette: Palette) {}

  burst(kind: Burst, from: Spot): void {
    const [name, sparks] = typeof kind === 'string' ? [kind, BURSTS[kind]] : [kind.name, kind.sparks];
    if (!sparks || prefersReducedMotion()) return;
    const { count, reach, life } = sparks;
    const { palette } = this;
    const colours = name === 'win' ? [palette.exit, palette.player, palette.hint, palette.text] : [palette[name]];
    for (let made = 0; made < count && this.sparks.length < MAX_SPARKS; made++) {
      const sprite = new Sprite({ texture: Texture.WHITE, anchor: 0.5, tint: colours[made % colours.length] });
      const angle = Math.random() * 2 * Math.PI;
      const speed = 0.3 + 0.7 * Math.random();
      this.sparks.push({ sprite, from, angle, reach: reach * speed, life: life * (0.5 + speed / 2), age: 0 });
      this.container.addChild(sprite);
    }
  }

  clear(): void {
    for (const { sprite } of this.sparks.splice(0)) sprite.destroy();
  }

  /** Returns whether any are still flying. */
  update(elapsed: number, camera: Camera): boolean {
    const { ratio } = camera.view;
    const unit = clamp(camera.scale, MIN_UNIT * ratio, MAX_UNIT * ratio);
    for (const spark of this.sparks) {
      const { sprite, angle } = spark;
      spark.age += elapsed;
      const done = spark.age / spark.life;
      if (done >= 1) {
        sprite.destroy();
        continue;
      }
      const { x, y } = camera.toPixel(spark.from);
      const distance = spark.reach * unit * (1 - (1 - done) ** 3);
      const fall = 0.25 * spark.reach * unit * done ** 2;
      sprite.position.set(x + Math.cos(angle) * distance, y + Math.sin(angle) * distance + fall);
      sprite.setSize(unit * 0.22, unit * 0.12);
      sprite.rotation = angle + done * 7;
      sprite.alpha = Math.min(1, 3 * (1 - done));
    }
    this.sparks = this.sparks.filter((spark) => spark.age < spark.life);
    return this.sparks.length > 0;
  }
}
