import { CanvasSource, Container, Sprite, Texture } from 'pixi.js';
import { type Area, areasOverlap, clipArea, wholeOf } from '#shared/grid/area';
import type { Viewpoint } from './camera';
import { destroyWhole } from './destroy-whole';
import { createCanvas } from './paint/canvas';
import { PATH_SPILL } from './paint/path-painter';
import type { Painter } from './paint/region';
import type { Terrain } from './scene/scene';

const TILE = 256;
/** Tiles start this far before the maze's corner, to hold the outer half of its border. */
const LEAD = 64;
const WHOLE_TILE: Area = { left: 0, top: 0, right: TILE - 1, bottom: TILE - 1 };

class Tile {
  readonly context = createCanvas(TILE, TILE);
  readonly sprite = new Sprite(new Texture({ source: new CanvasSource({ resource: this.context.canvas }) }));
  column = 0;
  row = 0;
  /** The pixels that have to be painted again, from the tile's corner. */
  stale: Area | undefined;
}

/** The terrain in view as a few cached pictures. A frame moves them, and paints only what is new or stale. */
export class TileLayer {
  readonly container = new Container();
  private readonly placed = new Map<string, Tile>();
  private readonly spare: Tile[] = [];
  /** The scale that the tiles are painted at. During a zoom they are stretched. */
  private scale = 0;
  private ratio = 1;
  private readonly patch = createCanvas(TILE, TILE);

  constructor(private readonly painter: Painter) {}

  /** Without an area, everything. */
  invalidate(cells?: Area): void {
    const pixels = cells && this.pixelsOver(cells);
    for (const tile of this.placed.values()) {
      const { x, y } = tile.sprite;
      const own = pixels
        ? { left: pixels.left - x, top: pixels.top - y, right: pixels.right - x, bottom: pixels.bottom - y }
        : WHOLE_TILE;
      if (areasOverlap(own, WHOLE_TILE))
        tile.stale = clipArea(around(own, tile.stale ?? own), { width: TILE, height: TILE });
    }
  }

  update(terrain: Terrain, camera: Viewpoint): void {
    this.chooseScale(camera);
    const stretch = camera.scale / this.scale;
    const { origin, view } = camera;
    this.container.position.set(origin.x, origin.y);
    this.container.scale.set(stretch);

    const whole = this.tilesOver(wholeOf(terrain.grid.geometry));
    const wanted = {
      left: Math.max(whole.left, tileAt(-origin.x / stretch), 0),
      top: Math.max(whole.top, tileAt(-origin.y / stretch), 0),
      right: Math.min(whole.right, tileAt((view.width - origin.x) / stretch)),
      bottom: Math.min(whole.bottom, tileAt((view.height - origin.y) / stretch)),
    };
    this.releaseOutside(wanted);
    for (let row = wanted.top; row <= wanted.bottom; row++) {
      for (let column = wanted.left; column <= wanted.right; column++) {
        const tile = this.placed.get(`${column} ${row}`) ?? this.place(column, row);
        if (tile.stale) this.paint(tile, tile.stale, terrain);
        tile.stale = undefined;
      }
    }
  }

  destroy(): void {
    for (const { sprite } of [...this.placed.values(), ...this.spare]) destroyWhole(sprite);
    destroyWhole(this.container);
  }

  /** Zooming out paints the final picture at once. Zooming in stretches the old one until it gets too blurred. */
  private chooseScale({ scale, targetScale, view }: Viewpoint): void {
    let wanted = this.scale;
    if (scale >= targetScale) wanted = targetScale;
    else if (scale > 2.5 * this.scale || scale < this.scale) wanted = scale < 2 ? scale : Math.floor(scale);
    if (wanted === this.scale && view.ratio === this.ratio) return;
    this.scale = wanted;
    this.ratio = view.ratio;
    this.invalidate();
  }

  private pixelsOver({ left, top, right, bottom }: Area): Area {
    const { scale } = this;
    const spill = Math.max(scale / 2, PATH_SPILL * this.ratio);
    return {
      left: Math.floor(left * scale - spill),
      top: Math.floor(top * scale - spill),
      right: Math.floor((right + 1) * scale + spill),
      bottom: Math.floor((bottom + 1) * scale + spill),
    };
  }

  private tilesOver(cells: Area): Area {
    const { left, top, right, bottom } = this.pixelsOver(cells);
    return { left: tileAt(left), top: tileAt(top), right: tileAt(right), bottom: tileAt(bottom) };
  }

  /** Tiles just outside the view are kept off the stage, since a player often turns back. */
  private releaseOutside({ left, top, right, bottom }: Area): void {
    for (const [key, tile] of this.placed) {
      const away = Math.max(left - tile.column, tile.column - right, top - tile.row, tile.row - bottom);
      if (away <= 0 && !tile.sprite.parent) this.container.addChild(tile.sprite);
      if (away > 0) tile.sprite.removeFromParent();
      if (away <= 1) continue;
      this.placed.delete(key);
      this.spare.push(tile);
    }
  }

  private place(column: number, row: number): Tile {
    const tile = Object.assign(this.spare.pop() ?? new Tile(), { column, row, stale: WHOLE_TILE });
    tile.sprite.position.set(column * TILE - LEAD, row * TILE - LEAD);
    this.container.addChild(tile.sprite);
    this.placed.set(`${column} ${row}`, tile);
    return tile;
  }

  /** A step changes a few cells, so only a patch of the tile is painted for it. */
  private paint({ context, sprite }: Tile, { left, top, right, bottom }: Area, terrain: Terrain): void {
    const { scale, ratio, patch } = this;
    const [width, height] = [right - left + 1, bottom - top + 1];
    const region = { left: sprite.x + left, top: sprite.y + top, width, height, scale, ratio };
    if (width === TILE && height === TILE) {
      this.painter.paint(context, terrain, region);
    } else {
      this.painter.paint(patch, terrain, region);
      context.putImageData(patch.getImageData(0, 0, width, height), left, top);
    }
    sprite.texture.source.update();
  }
}

function around(a: Area, b: Area): Area {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

function tileAt(pixel: number): number {
  return Math.floor((pixel + LEAD) / TILE);
}
