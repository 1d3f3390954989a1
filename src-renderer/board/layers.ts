import type { Container } from 'pixi.js';
import type { Camera } from './camera';
import { FigureLayer } from './figure-layer';
import { GuideLayer } from './guide-layer';
import { Art } from './paint/art';
import { readPalette } from './paint/palette';
import { TerrainPainter } from './paint/terrain-painter';
import { SparkLayer } from './spark-layer';
import { TileLayer } from './tile-layer';

/** All of the board that depends on its colours. A change of theme replaces it whole. */
export class Layers {
  readonly palette = readPalette();
  readonly art = new Art(this.palette);
  readonly painter = new TerrainPainter(this.palette, this.art);
  readonly tiles = new TileLayer(this.painter);
  readonly figures = new FigureLayer(this.art);
  readonly sparks = new SparkLayer(this.palette);
  readonly guides: GuideLayer;

  constructor(
    private readonly stage: Container,
    camera: Camera,
  ) {
    this.guides = new GuideLayer(this.palette, camera);
    const { tiles, guides, figures, sparks } = this;
    stage.addChild(tiles.container, guides.belowFigures, figures.container, guides.aboveFigures, sparks.container);
  }

  destroy(): void {
    // Sparks share one texture with the next set of layers, so they go first and leave it be.
    this.sparks.clear();
    for (const layer of this.stage.removeChildren())
      layer.destroy({ children: true, texture: true, textureSource: true });
  }
}
