import { Container, Sprite } from 'pixi.js';
import { type Area, areasOverlap, clipArea, wholeOf } from '#shared/grid/area';
import type { Viewpoint } from './camera';
import { createCanvas } from './paint/canvas';
import { PATH_REACH } from './paint/path-painter';
import { type Painter, snapScale } from './paint/region';
import { destroyWhole, textureOf } from './pixi';
import type { Terrain } from './scene/scene';

const CHUNK = 256;
/** Chunks start this many pixels before the maze's corner, so that they include the outer half of its border. */
const OFFSET = 64;
/** An image that is stretched more than this looks too blurred. */
const MAX_STRETCH = 2.5;
const WHOLE_CHUNK: Area = { left: 0, top: 0, right: CHUNK - 1, bottom: CHUNK - 1 };

class Chunk {
  readonly context = createCanvas(CHUNK, CHUNK);
  readonly sprite = new Sprite(textureOf(this.context.canvas));
  column = 0;
  row = 0;
  /** The pixels to repaint, relative to the chunk's corner. */
  stale: Area | undefined;
}

/** Shows the terrain as cached square images, called chunks. A frame repaints only what is new or has changed. */
export class TerrainLayer {
  readonly container = new Container();
  private readonly placed = new Map<string, Chunk>();
  private readonly spare: Chunk[] = [];
  /** The scale that the chunks are painted at. During a zoom they are stretched. */
  private scale = 0;
  private ratio = 1;
  private readonly patch = createCanvas(CHUNK, CHUNK);

  constructor(private readonly painter: Painter) {}

  /** Marks the cells for repainting, by default all of them. */
  invalidate(cells?: Area): void {
    const pixels = cells && this.pixelsOver(cells);
    for (const chunk of this.placed.values()) {
      const { x, y } = chunk.sprite;
      const own = pixels
        ? { left: pixels.left - x, top: pixels.top - y, right: pixels.right - x, bottom: pixels.bottom - y }
        : WHOLE_CHUNK;
      if (areasOverlap(own, WHOLE_CHUNK))
        chunk.stale = clipArea(union(own, chunk.stale ?? own), { width: CHUNK, height: CHUNK });
    }
  }

  update(terrain: Terrain, camera: Viewpoint): void {
    this.chooseScale(camera);
    const stretch = camera.scale / this.scale;
    const { origin, view } = camera;
    this.container.position.set(origin.x, origin.y);
    this.container.scale.set(stretch);

    const whole = this.chunksOver(wholeOf(terrain.grid.geometry));
    const wanted = {
      left: Math.max(whole.left, chunkAt(-origin.x / stretch), 0),
      top: Math.max(whole.top, chunkAt(-origin.y / stretch), 0),
      right: Math.min(whole.right, chunkAt((view.width - origin.x) / stretch)),
      bottom: Math.min(whole.bottom, chunkAt((view.height - origin.y) / stretch)),
    };
    this.releaseOutside(wanted);
    for (let row = wanted.top; row <= wanted.bottom; row++) {
      for (let column = wanted.left; column <= wanted.right; column++) {
        const chunk = this.placed.get(`${column} ${row}`) ?? this.place(column, row);
        if (chunk.stale) this.paint(chunk, chunk.stale, terrain);
        chunk.stale = undefined;
      }
    }
  }

  destroy(): void {
    for (const { sprite } of [...this.placed.values(), ...this.spare]) destroyWhole(sprite);
    destroyWhole(this.container);
  }

  /** Zooming out paints at the final scale at once. Zooming in stretches the old images for as long as it can. */
  private chooseScale({ scale, targetScale, view }: Viewpoint): void {
    let wanted = this.scale;
    if (scale >= targetScale) wanted = targetScale;
    else if (scale > MAX_STRETCH * this.scale || scale < this.scale) wanted = snapScale(scale);
    if (wanted === this.scale && view.ratio === this.ratio) return;
    this.scale = wanted;
    this.ratio = view.ratio;
    this.invalidate();
  }

  private pixelsOver({ left, top, right, bottom }: Area): Area {
    const { scale } = this;
    const margin = Math.max(scale / 2, PATH_REACH * this.ratio);
    return {
      left: Math.floor(left * scale - margin),
      top: Math.floor(top * scale - margin),
      right: Math.floor((right + 1) * scale + margin),
      bottom: Math.floor((bottom + 1) * scale + margin),
    };
  }

  private chunksOver(cells: Area): Area {
    const { left, top, right, bottom } = this.pixelsOver(cells);
    return { left: chunkAt(left), top: chunkAt(top), right: chunkAt(right), bottom: chunkAt(bottom) };
  }

  /** Chunks just outside the view stay cached, because a player often turns back. */
  private releaseOutside({ left, top, right, bottom }: Area): void {
    for (const [key, chunk] of this.placed) {
      const away = Math.max(left - chunk.column, chunk.column - right, top - chunk.row, chunk.row - bottom);
      if (away <= 0 && !chunk.sprite.parent) this.container.addChild(chunk.sprite);
      if (away > 0) chunk.sprite.removeFromParent();
      if (away <= 1) continue;
      this.placed.delete(key);
      this.spare.push(chunk);
    }
  }

  private place(column: number, row: number): Chunk {
    const chunk = Object.assign(this.spare.pop() ?? new Chunk(), { column, row, stale: WHOLE_CHUNK });
    chunk.sprite.position.set(column * CHUNK - OFFSET, row * CHUNK - OFFSET);
    this.container.addChild(chunk.sprite);
    this.placed.set(`${column} ${row}`, chunk);
    return chunk;
  }

  /** A step changes only a few cells, so this repaints only the stale part of the chunk. */
  private paint({ context, sprite }: Chunk, { left, top, right, bottom }: Area, terrain: Terrain): void {
    const { scale, ratio, patch } = this;
    const [width, height] = [right - left + 1, bottom - top + 1];
    const region = { left: sprite.x + left, top: sprite.y + top, width, height, scale, ratio };
    if (width === CHUNK && height === CHUNK) {
      this.painter.paint(context, terrain, region);
    } else {
      this.painter.paint(patch, terrain, region);
      context.putImageData(patch.getImageData(0, 0, width, height), left, top);
    }
    sprite.texture.source.update();
  }
}

function union(a: Area, b: Area): Area {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

function chunkAt(pixel: number): number {
  return Math.floor((pixel + OFFSET) / CHUNK);
}
