import { CanvasSource, Container, Sprite, Texture } from 'pixi.js';
import { type Area, areasOverlap, wholeOf } from '../../src-shared/grid/area';
import type { Camera } from './camera';
import { createCanvas } from './paint/canvas';
import { PATH_SPILL } from './paint/path-painter';
import type { Painter } from './paint/region';
import type { Terrain } from './scene/scene';

const TILE = 256;
/** Tiles start this far before the maze's corner, to hold the outer half of its border. */
const LEAD = 64;

class Tile {
  readonly context = createCanvas(TILE, TILE);
  readonly sprite = new Sprite(new Texture({ source: new CanvasSource({ resource: this.context.canvas }) }));
  column = 0;
  row = 0;
  stale = true;
}

/** The terrain in view as a few cached pictures. A frame moves them, and paints only those that are new or stale. */
export class TileLayer {
  readonly container = new Container();
  private readonly placed = new Map<string, Tile>();
  private readonly spare: Tile[] = [];
  /** The scale that the tiles are painted at. During a zoom they are stretched. */
  private scale = 0;
  private ratio = 1;

  constructor(private readonly painter: Painter) {}

  /** Without an area, everything. */
  invalidate(cells?: Area): void {
    const tiles = cells && this.tilesOver(cells);
    for (const tile of this.placed.values()) {
      const own = { left: tile.column, right: tile.column, top: tile.row, bottom: tile.row };
      if (!tiles || areasOverlap(tiles, own)) tile.stale = true;
    }
  }

  update(terrain: Terrain, camera: Camera): void {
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
        if (tile.stale) this.paint(tile, terrain);
      }
    }
  }

  /** Zooming out paints the final picture at once. Zooming in stretches the old one until it gets too blurred. */
  private chooseScale({ scale, targetScale, view }: Camera): void {
    let wanted = this.scale;
    if (scale >= targetScale) wanted = targetScale;
    else if (scale > 2.5 * this.scale || scale < this.scale) wanted = scale < 2 ? scale : Math.floor(scale);
    if (wanted === this.scale && view.ratio === this.ratio) return;
    this.scale = wanted;
    this.ratio = view.ratio;
    this.invalidate();
  }

  private tilesOver({ left, top, right, bottom }: Area): Area {
    const { scale } = this;
    const spill = Math.max(scale / 2, PATH_SPILL * this.ratio);
    return {
      left: tileAt(left * scale - spill),
      top: tileAt(top * scale - spill),
      right: tileAt((right + 1) * scale + spill),
      bottom: tileAt((bottom + 1) * scale + spill),
    };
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
    const tile = Object.assign(this.spare.pop() ?? new Tile(), { column, row, stale: true });
    tile.sprite.position.set(column * TILE - LEAD, row * TILE - LEAD);
    this.container.addChild(tile.sprite);
    this.placed.set(`${column} ${row}`, tile);
    return tile;
  }

  private paint(tile: Tile, terrain: Terrain): void {
    const { scale, ratio } = this;
    const { x: left, y: top } = tile.sprite;
    this.painter.paint(tile.context, terrain, { left, top, width: TILE, height: TILE, scale, ratio });
    tile.sprite.texture.source.update();
    tile.stale = false;
  }
}

function tileAt(pixel: number): number {
  return Math.floor((pixel + LEAD) / TILE);
}
