import { Container, type Renderer } from 'pixi.js';
import type { Place } from '#shared/game/places';
import { type Area, widened } from '#shared/grid/area';
import type { Spot } from '#shared/grid/geometry';
import { Camera, type WindowEdge } from './camera';
import { FloorCaptions } from './floors';
import type { FrameLoop } from './frame-loop';
import { LabelLayer } from './label-layer';
import { Layers } from './layers';
import { Minimap } from './minimap';
import { Art } from './paint/art';
import { prefersReducedMotion } from './paint/canvas';
import { type Palette, readPalette } from './paint/palette';
import { type ScreenPoint, snapScale } from './paint/region';
import { SCENERY_REACH } from './paint/scenery';
import { TerrainPainter } from './paint/terrain-painter';
import { createRenderer } from './pixi';
import { keptClearOfTip } from './scene/kept-clear';
import type { Scene, Terrain } from './scene/scene';
import { cellsAcross, hasSquareCells } from './scene/shapes';
import { ScreenSize } from './screen-size';
import type { Burst } from './spark-layer';

/** In CSS pixels, between the minimap and the window's edge. */
const MINIMAP_GAP = 16;
/** How long to wait for a lost WebGL context before falling back to the 2D canvas. */
const CONTEXT_WAIT_MS = 1500;
/** In CSS pixels per cell. In smaller cells a price tag would hide the ways round its piece. */
const MIN_TAG_SCALE = 14;
const FLOOR_FADE_MS = 220;

/** Shows a scene through a camera. The cost of a frame depends on the window's size, never on the maze's. */
export class Board {
  readonly camera = new Camera();
  /** Receives pointer events, because the canvas inside it may be replaced. */
  readonly surface = Object.assign(document.createElement('div'), { className: 'surface' });
  onContextLost: (() => void) | undefined;
  private readonly reservations = new Map<object, { readonly edge: WindowEdge; readonly size: number }>();
  private readonly stage = new Container();
  private readonly labels: LabelLayer;
  private readonly captions: FloorCaptions;
  private readonly minimap: Minimap;
  private readonly size: ScreenSize;
  private layers: Layers;
  private scene: Scene | undefined;
  private shownFloor: number | undefined;
  private isContextLost = false;
  private showsPlaces = false;
  /** Separate painters, because another scale would empty the board's image cache. */
  private readonly panelPainters = new Map<Place | undefined, TerrainPainter>();

  private constructor(
    private readonly host: HTMLElement,
    private renderer: Renderer,
    private readonly frames: FrameLoop,
  ) {
    this.mountCanvas();
    host.append(this.surface);
    this.layers = new Layers(this.stage, this.camera, readPalette());
    this.labels = new LabelLayer(host, this.camera);
    this.captions = new FloorCaptions(host, this.camera);
    this.minimap = new Minimap(host, this.camera, this.layers, (spot) => {
      this.camera.lookAt(spot);
      this.redraw();
    });
    this.size = new ScreenSize(host, () => this.resize());
    this.resize();
  }

  static async create(host: HTMLElement, frames: FrameLoop, { webGl = true } = {}): Promise<Board> {
    return new Board(host, await createRenderer(readPalette().background, { webGl }), frames);
  }

  get palette(): Palette {
    return this.layers.palette;
  }

  get art(): Art {
    return this.layers.art;
  }

  /** Reads the colours from the style sheet again. With `showsPlaces` off, every maze has the plain look. */
  recolour(showsPlaces = this.showsPlaces): void {
    this.showsPlaces = showsPlaces;
    const place = this.shownPlace(this.scene);
    // This gives the labels and the minimap the place's colours too.
    if (place) this.host.dataset.place = place;
    else delete this.host.dataset.place;
    this.layers.destroy();
    this.layers = new Layers(this.stage, this.camera, readPalette(place));
    this.panelPainters.clear();
    this.minimap.tools = this.layers;
    this.renderer.background.color = this.palette.background;
    this.repaint();
  }

  private get canvas(): HTMLCanvasElement {
    return this.renderer.canvas as HTMLCanvasElement;
  }

  get focus(): Spot | undefined {
    return this.scene?.focus;
  }

  get reducesMotion(): boolean {
    return prefersReducedMotion();
  }

  show(scene: Scene, { keepView = false } = {}): void {
    this.scene = scene;
    if (this.shownPlace(scene) !== this.palette.place?.name) this.recolour();
    this.layers.sparks.clear();
    this.labels.clear();
    if (!keepView) this.camera.showNewMaze(scene.grid.geometry, scene);
    this.repaint();
  }

  /** Call this when the terrain has changed. By default it repaints every cell in every pane. */
  repaint(area?: Area, pane?: number): void {
    // While a maze is generated, a changed wall can add or remove a lamp, which lights the cells around it.
    const lampReach = this.palette.place && this.scene?.marks ? SCENERY_REACH : 0;
    // An area covers the centres of cells, and a cell that is not square sticks out of it.
    const overhang = this.scene?.grid.isPlainSquare === false ? 1 : 0;
    const stale = area && widened(area, lampReach + overhang);
    this.layers.terrain.invalidate(stale);
    this.layers.panes.invalidate(stale, pane);
    this.minimap.invalidate();
    this.redraw();
  }

  /** The canvases from bottom to top, or none while WebGL is lost. Read them in the same task that drew them. */
  get canvases(): readonly CanvasImageSource[] {
    const overlay = this.scene?.overlay;
    return this.isContextLost ? [] : [this.canvas, ...(overlay ? [overlay.canvas] : [])];
  }

  get isSuspended(): boolean {
    return this.frames.isSuspended;
  }

  /** While the board is suspended, the caller must call `draw`, and neither input nor panels move the view. */
  setSuspended(suspended: boolean): void {
    this.frames.isSuspended = this.surface.inert = suspended;
    this.applyInsets();
  }

  takeFocus(): void {
    this.host.focus();
  }

  redraw(): void {
    this.frames.request();
  }

  /** Keeps the maze clear of a control along an edge. The size is in CSS pixels, and 0 frees the space. */
  reserve(owner: object, edge: WindowEdge, size: number): void {
    if (size > 0) this.reservations.set(owner, { edge, size });
    else this.reservations.delete(owner);
    this.applyInsets();
  }

  private applyInsets(): void {
    if (this.isSuspended) return;
    const insets = { top: 0, right: 0, bottom: 0, left: 0 };
    for (const { edge, size } of this.reservations.values()) insets[edge] = Math.max(insets[edge], size);
    this.camera.setInsets(insets);
    this.minimap.cardWidth = insets.right;
    this.redraw();
  }

  /** Zooms around the player by default. */
  zoomBy(factor: number, fixed?: Spot): void {
    if (this.isSuspended) return;
    this.camera.zoomBy(factor, fixed ?? this.focus);
    if (!fixed) this.camera.follow();
    this.redraw();
  }

  toggleOverview(): void {
    if (this.isSuspended) return;
    if (this.camera.showsWholeMaze && this.camera.loneFloor === undefined && this.focus)
      this.camera.zoomToPlay(this.focus);
    else this.camera.zoomToWhole();
    this.redraw();
  }

  showMinimap(enabled: boolean): void {
    this.minimap.enabled = enabled;
    this.resize();
  }

  burst(kind: Burst, at: Spot): void {
    this.layers.sparks.burst(kind, at);
    this.redraw();
  }

  float(text: string, from: Spot, tone: 'loss' | 'gain'): void {
    this.labels.float(text, from, tone);
  }

  /**
   * Paints a whole small maze into a square canvas of a panel. The side is in CSS pixels.
   * Returns the size of a cell in the canvas's pixels.
   */
  paintInto(canvas: HTMLCanvasElement, side: number, terrain: Terrain): number {
    const ratio = devicePixelRatio;
    const { width, height } = terrain.grid.geometry;
    const size = Math.round(side * ratio);
    const fit = size / cellsAcross(terrain.grid);
    // Rounding the scale sharpens only horizontal and vertical lines.
    const scale = hasSquareCells(terrain.grid) ? snapScale(fit) : fit;
    const [left, top] = [width, height].map((cells) => Math.round((cells * scale - size) / 2));
    canvas.width = canvas.height = size;
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    const region = { left, top, width: size, height: size, scale, ratio };
    this.panelPainter(this.shownPlace(terrain)).paint(context, terrain, region);
    return scale;
  }

  pixelUnder({ clientX, clientY }: { clientX: number; clientY: number }): ScreenPoint {
    return { x: clientX * this.camera.view.ratio, y: clientY * this.camera.view.ratio };
  }

  /** Returns whether anything is still moving. */
  draw(elapsed: number): boolean {
    const { scene, camera } = this;
    if (!scene || this.isContextLost) return false;
    camera.reducesMotion = this.reducesMotion;
    const gliding = camera.tick(elapsed, scene.focus);
    const flying = this.layers.sparks.update(elapsed, camera);
    const figures = scene.figures();
    const guides = scene.guides?.() ?? {};
    this.layers.setSplit(Boolean(scene.panes));
    this.layers.panes.update(scene.panes ?? [], camera);
    if (!scene.panes) this.layers.terrain.update(scene, camera);
    this.layers.torch.update(scene.focus, this.palette.place && scene.lightRadius, camera);
    this.layers.guides.update(guides, scene.grid);
    this.layers.floorMask.update(scene.grid.geometry.floors, camera);
    const showsTags = !scene.notes && camera.scale >= MIN_TAG_SCALE * camera.view.ratio;
    this.layers.figures.update(showsTags && guides.tags ? [...figures, ...guides.tags] : figures, camera, scene);
    this.minimap.update(scene, figures);
    this.labels.showTip(guides.tip, scene.focus, keptClearOfTip(scene, figures, guides));
    this.labels.placeFloaters();
    this.labels.pointToGoal(figures, scene);
    this.captions.update(scene.panes ? [] : scene.grid.geometry.floors);
    this.fadeToFloor(camera.loneFloor);
    this.renderer.render(this.stage);
    scene.overlay?.draw();
    this.publishView();
    return gliding || flying;
  }

  /** Without a fade, a change of floor would look as if the walls had jumped. */
  private fadeToFloor(floor: number | undefined): void {
    if (floor === this.shownFloor) return;
    if (floor !== undefined && this.shownFloor !== undefined && !this.reducesMotion)
      this.canvas.animate({ opacity: [0.3, 1] }, FLOOR_FADE_MS);
    this.shownFloor = floor;
  }

  private shownPlace(terrain: Terrain | undefined): Place | undefined {
    return this.showsPlaces ? terrain?.place : undefined;
  }

  private panelPainter(place: Place | undefined): TerrainPainter {
    let painter = this.panelPainters.get(place);
    if (!painter) {
      const palette = readPalette(place);
      painter = new TerrainPainter(palette, new Art(palette));
      this.panelPainters.set(place, painter);
    }
    return painter;
  }

  private mountCanvas(): void {
    const { canvas } = this;
    let fallback: ReturnType<typeof setTimeout> | undefined;
    canvas.className = 'maze';
    canvas.dataset.renderer = this.renderer.name;
    canvas.addEventListener('webglcontextlost', () => {
      this.isContextLost = true;
      this.onContextLost?.();
      fallback = setTimeout(() => void this.fallBackToCanvas(), CONTEXT_WAIT_MS);
    });
    canvas.addEventListener('webglcontextrestored', () => {
      clearTimeout(fallback);
      this.isContextLost = false;
      this.repaint();
    });
    this.surface.replaceChildren(canvas);
  }

  private async fallBackToCanvas(): Promise<void> {
    this.renderer = await createRenderer(this.palette.background, { webGl: false });
    this.isContextLost = false;
    this.mountCanvas();
    this.recolour();
    this.resize();
  }

  /** Exposes to tests the maze's corner, the cell size and the focus in device pixels, and the number of objects. */
  private publishView(): void {
    const { origin, scale } = this.camera;
    const view = `${origin.x} ${origin.y} ${scale}`;
    const objects = String(this.stage.children.reduce((sum, layer) => sum + 1 + layer.children.length, 0));
    if (this.canvas.dataset.objects !== objects) this.canvas.dataset.objects = objects;
    if (this.canvas.dataset.view !== view) this.canvas.dataset.view = view;
    const pixel = this.focus && this.camera.toPixel(this.focus);
    const focus = pixel ? `${Math.round(pixel.x)} ${Math.round(pixel.y)}` : '';
    if (this.canvas.dataset.focus !== focus) this.canvas.dataset.focus = focus;
  }

  private resize(): void {
    const { width, height } = this.size.pixels;
    this.renderer.resize(width, height);
    this.camera.resize(width, height, devicePixelRatio);
    this.camera.minimapWidth = this.minimap.enabled ? this.minimap.side + MINIMAP_GAP : 0;
    this.camera.finishZoom();
    this.minimap.invalidate();
    // Resizing clears the canvas, so waiting for the next frame would cause a flicker.
    this.draw(0);
    this.redraw();
  }
}
