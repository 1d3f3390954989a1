import type { Container } from 'pixi.js';
import type { Camera } from './camera';
import { CurtainLayer } from './curtain-layer';
import { destroyWhole } from './destroy-whole';
import { FigureLayer } from './figure-layer';
import { GuideLayer } from './guide-layer';
import { Art } from './paint/art';
import { ChartPainter } from './paint/chart-painter';
import type { Palette } from './paint/palette';
import { TerrainPainter } from './paint/terrain-painter';
import { PaneLayer } from './pane-layer';
import { SparkLayer } from './spark-layer';
import { TileLayer } from './tile-layer';
import { TorchLayer } from './torch-layer';

/** All of the board that depends on its colours. A change of theme or place replaces it whole. */
export class Layers {
  readonly art: Art;
  readonly painter: TerrainPainter;
  readonly chart: ChartPainter;
  readonly tiles: TileLayer;
  readonly torch: TorchLayer;
  readonly guides: GuideLayer;
  readonly curtain: CurtainLayer;
  readonly figures: FigureLayer;
  readonly sparks: SparkLayer;
  readonly panes: PaneLayer;

  constructor(
    private readonly stage: Container,
    camera: Camera,
    readonly palette: Palette,
  ) {
    this.art = new Art(palette);
    this.painter = new TerrainPainter(palette, this.art);
    this.chart = new ChartPainter(palette);
    this.tiles = new TileLayer(this.painter);
    this.torch = new TorchLayer(palette);
    this.guides = new GuideLayer(palette, camera);
    this.curtain = new CurtainLayer(palette);
    this.figures = new FigureLayer(this.art);
    this.sparks = new SparkLayer(palette);
    this.panes = new PaneLayer(this);
    const { tiles, torch, guides, figures, sparks } = this;
    stage.addChild(
      tiles.container,
      torch.container,
      guides.belowFigures,
      this.curtain.container,
      figures.container,
      guides.aboveFigures,
      sparks.container,
      this.panes.container,
    );
  }

  /** A split board shows its panes and nothing else. */
  setSplit(isSplit: boolean): void {
    for (const layer of this.stage.children) layer.renderable = isSplit === (layer === this.panes.container);
  }

  destroy(): void {
    // Sparks share one texture with the next set of layers, so they go first and leave it be.
    this.sparks.clear();
    // These two keep parts off the stage.
    this.tiles.destroy();
    this.panes.destroy();
    for (const layer of this.stage.removeChildren()) destroyWhole(layer);
  }
}
