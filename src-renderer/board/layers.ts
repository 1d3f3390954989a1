import type { Container } from 'pixi.js';
import type { Camera } from './camera';
import { FigureLayer } from './figure-layer';
import { FloorMask } from './floors';
import { GuideLayer } from './guide-layer';
import { Art } from './paint/art';
import { MinimapPainter } from './paint/minimap-painter';
import type { Palette } from './paint/palette';
import { TerrainPainter } from './paint/terrain-painter';
import { PaneLayer } from './pane-layer';
import { destroyWhole } from './pixi';
import { SparkLayer } from './spark-layer';
import { TerrainLayer } from './terrain-layer';
import { TorchLayer } from './torch-layer';

/** The parts of the board that depend on its colours, and are replaced when the theme or place changes. */
export class Layers {
  readonly art: Art;
  readonly painter: TerrainPainter;
  readonly minimapPainter: MinimapPainter;
  readonly terrain: TerrainLayer;
  readonly torch: TorchLayer;
  readonly guides: GuideLayer;
  readonly floorMask: FloorMask;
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
    this.minimapPainter = new MinimapPainter(palette);
    this.terrain = new TerrainLayer(this.painter);
    this.torch = new TorchLayer(palette);
    this.guides = new GuideLayer(palette, camera);
    this.floorMask = new FloorMask(palette);
    this.figures = new FigureLayer(this.art);
    this.sparks = new SparkLayer(palette);
    this.panes = new PaneLayer(this);
    const { terrain, torch, guides, floorMask, figures, sparks } = this;
    stage.addChild(
      terrain.container,
      torch.container,
      guides.belowFigures,
      floorMask.container,
      figures.container,
      this.panes.container,
      guides.aboveFigures,
      sparks.container,
    );
  }

  /** A split board shows only its panes, and the guides that lie above figures. */
  setSplit(isSplit: boolean): void {
    for (const layer of this.stage.children) layer.renderable = isSplit === (layer === this.panes.container);
    this.guides.aboveFigures.renderable = true;
  }

  destroy(): void {
    // Remove the sparks first, because their shared texture must not be destroyed.
    this.sparks.clear();
    // These two own objects that are not on the stage.
    this.terrain.destroy();
    this.panes.destroy();
    for (const layer of this.stage.removeChildren()) destroyWhole(layer);
  }
}
