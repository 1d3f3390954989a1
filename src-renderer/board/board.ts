import { Container, type Renderer } from 'pixi.js';
import type { Place } from '#shared/game/places';
import { type Area, widened } from '#shared/grid/area';
import type { Spot } from '#shared/grid/geometry';
import { Camera, type Pixel } from './camera';
import { createRenderer } from './create-renderer';
import { FloorCaptions } from './floor-captions';
import type { FrameLoop } from './frame-loop';
import { type Edge, Reservations } from './insets';
import { LabelLayer } from './label-layer';
import { Layers } from './layers';
import { Minimap } from './minimap';
import { Art } from './paint/art';
import { prefersStillness } from './paint/canvas';
import { type Palette, readPalette } from './paint/palette';
import { SMALLEST_LINED_SCALE } from './paint/region';
import { SCENERY_SPILL } from './paint/scenery';
import { TerrainPainter } from './paint/terrain-painter';
import type { Scene, Terrain } from './scene/scene';
import { hasSquareCells } from './scene/shapes';
import { ScreenSize } from './screen-size';
import type { Burst } from './spark-layer';

/** In CSS pixels, between the minimap and the window's edge. */
const MINIMAP_GAP = 16;
/** A graphics context that is coming back does so sooner. */
const CONTEXT_PATIENCE_MS = 1500;
const FLOOR_FADE_MS = 220;

/** Shows a scene through a camera. What a frame costs depends on the window, never on the maze. */
export class Board {
  readonly camera = new Camera();
  /** Takes the pointer's events. The canvas inside it may be replaced. */
  readonly surface = Object.assign(document.createElement('div'), { className: 'surface' });
  /** Called when the graphics card drops the picture. */
  onBlank: (() => void) | undefined;
  private readonly reservations = new Reservations();
  private readonly stage = new Container();
  private readonly labels: LabelLayer;
  private readonly captions: FloorCaptions;
  private readonly minimap: Minimap;
  private readonly size: ScreenSize;
  private layers: Layers;
  private scene: Scene | undefined;
  private shownFloor: number | undefined;
  private isBlank = false;
  private showsPlaces = false;
  /** Apart from the board's own, which keeps its stamps at the board's scale. */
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

  static async create(host: HTMLElement, frames: FrameLoop): Promise<Board> {
    return new Board(host, await createRenderer(readPalette().background), frames);
  }

  get palette(): Palette {
    return this.layers.palette;
  }

  get art(): Art {
    return this.layers.art;
  }

  /** Takes up the style sheet's colours anew. Without places, every maze is plain. */
  recolour(showsPlaces = this.showsPlaces): void {
    this.showsPlaces = showsPlaces;
    const place = this.placeOf(this.scene);
    // So that the labels and the minimap have the place's colours too.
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

  /** Whether the system asks for reduced motion. */
  get keepsStill(): boolean {
    return prefersStillness();
  }

  /** Nothing of the scene before remains. */
  show(scene: Scene, { keepView = false } = {}): void {
    this.scene = scene;
    if (this.placeOf(scene) !== this.palette.place?.name) this.recolour();
    this.layers.sparks.clear();
    this.labels.clear();
    if (!keepView) this.camera.frame(scene.grid.geometry, scene);
    this.repaint();
  }

  /** The terrain has changed: in that area, or anywhere; in the pane of that number, or in all. */
  repaint(area?: Area, pane?: number): void {
    // While a maze is being made its walls change, and with them the lamps that light the cells around.
    const spill = this.palette.place && this.scene?.marks ? SCENERY_SPILL : 0;
    // An area holds the centres of cells, and only a square lies wholly in the unit square of its centre.
    const overhang = this.scene?.grid.build ? 1 : 0;
    const stale = area && widened(area, spill + overhang);
    this.layers.tiles.invalidate(stale);
    this.layers.panes.invalidate(stale, pane);
    this.minimap.invalidate();
    this.redraw();
  }

  /** The lowest first, to be read in the task that drew them. None while the graphics card has dropped the picture. */
  get canvases(): readonly CanvasImageSource[] {
    const overlay = this.scene?.overlay;
    return this.isBlank ? [] : [this.canvas, ...(overlay ? [overlay.canvas] : [])];
  }

  get isHeld(): boolean {
    return this.frames.isHeld;
  }

  /** A held board runs no frames, since its holder calls `draw`. Neither input nor a panel moves its view. */
  setHeld(held: boolean): void {
    this.frames.isHeld = this.surface.inert = held;
    this.makeRoom();
  }

  /** From whichever control has them. */
  takeKeys(): void {
    this.host.focus();
  }

  /** Figures, guides or the camera have changed. */
  redraw(): void {
    this.frames.request();
  }

  /** Keeps the player clear of a control along an edge. In CSS pixels; 0 gives the room back. */
  reserve(owner: object, edge: Edge, size: number): void {
    this.reservations.set(owner, edge, size);
    this.makeRoom();
  }

  private makeRoom(): void {
    if (this.isHeld) return;
    const { insets } = this.reservations;
    this.camera.setInsets(insets);
    this.minimap.cardRoom = insets.right;
    this.redraw();
  }

  /** Around a spot, or else around the player. */
  zoomBy(factor: number, fixed?: Spot): void {
    if (this.isHeld) return;
    this.camera.zoomBy(factor, fixed ?? this.focus);
    if (!fixed) this.camera.follow();
    this.redraw();
  }

  /** The whole maze or, if that is showing, back to the player. */
  toggleOverview(): void {
    if (this.isHeld) return;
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

  /** Paints a whole small maze into a square canvas of a panel. The side is in CSS pixels. */
  paintInto(canvas: HTMLCanvasElement, side: number, terrain: Terrain): void {
    const ratio = devicePixelRatio;
    const { width, height } = terrain.grid.geometry;
    const size = Math.round(side * ratio);
    const fit = size / (Math.max(width, height) + 0.4);
    // Only level and upright lines gain by whole pixels.
    const scale = fit < SMALLEST_LINED_SCALE || !hasSquareCells(terrain.grid) ? fit : Math.floor(fit);
    const [left, top] = [width, height].map((cells) => Math.round((cells * scale - size) / 2));
    canvas.width = canvas.height = size;
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    this.panelPainter(this.placeOf(terrain)).paint(context, terrain, {
      left,
      top,
      width: size,
      height: size,
      scale,
      ratio,
    });
  }

  pixelUnder({ clientX, clientY }: { clientX: number; clientY: number }): Pixel {
    return { x: clientX * this.camera.view.ratio, y: clientY * this.camera.view.ratio };
  }

  /** Returns whether anything is still moving. */
  draw(elapsed: number): boolean {
    const { scene, camera } = this;
    if (!scene || this.isBlank) return false;
    camera.still = prefersStillness();
    const gliding = camera.tick(elapsed, scene.focus);
    const flying = this.layers.sparks.update(elapsed, camera);
    const figures = scene.figures();
    const guides = scene.guides?.() ?? {};
    this.layers.setSplit(Boolean(scene.panes));
    this.layers.panes.update(scene.panes ?? [], camera);
    if (!scene.panes) this.layers.tiles.update(scene, camera);
    this.layers.torch.update(scene.focus, this.palette.place && scene.lightRadius, camera);
    this.layers.guides.update(guides, scene.grid);
    this.layers.curtain.update(scene.grid.geometry.floors, camera);
    this.layers.figures.update(figures, camera, scene);
    this.minimap.update(scene, figures);
    this.labels.showTip(guides.tip, scene.focus);
    this.labels.placeFloaters();
    this.labels.pointToGoal(figures, scene);
    this.captions.update(scene.panes ? [] : scene.grid.geometry.floors);
    this.fadeToFloor(camera.loneFloor);
    this.renderer.render(this.stage);
    scene.overlay?.draw();
    this.publishView();
    return gliding || flying;
  }

  /** One floor takes the place of another at once, which without this would look like walls that jump. */
  private fadeToFloor(floor: number | undefined): void {
    if (floor === this.shownFloor) return;
    if (floor !== undefined && this.shownFloor !== undefined && !this.keepsStill)
      this.canvas.animate({ opacity: [0.3, 1] }, FLOOR_FADE_MS);
    this.shownFloor = floor;
  }

  private placeOf(terrain: Terrain | undefined): Place | undefined {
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
    let patience: ReturnType<typeof setTimeout> | undefined;
    canvas.className = 'maze';
    canvas.dataset.renderer = this.renderer.name;
    canvas.addEventListener('webglcontextlost', () => {
      this.isBlank = true;
      this.onBlank?.();
      patience = setTimeout(() => void this.doWithoutWebGl(), CONTEXT_PATIENCE_MS);
    });
    canvas.addEventListener('webglcontextrestored', () => {
      clearTimeout(patience);
      this.isBlank = false;
      this.repaint();
    });
    this.surface.replaceChildren(canvas);
  }

  private async doWithoutWebGl(): Promise<void> {
    this.renderer = await createRenderer(this.palette.background, { webGl: false });
    this.isBlank = false;
    this.mountCanvas();
    this.recolour();
    this.resize();
  }

  /** For scripts: the maze's corner and a cell's side in device pixels, and how many objects are on the stage. */
  private publishView(): void {
    const { origin, scale } = this.camera;
    const view = `${origin.x} ${origin.y} ${scale}`;
    const objects = String(this.stage.children.reduce((sum, layer) => sum + 1 + layer.children.length, 0));
    if (this.canvas.dataset.objects !== objects) this.canvas.dataset.objects = objects;
    if (this.canvas.dataset.view !== view) this.canvas.dataset.view = view;
  }

  private resize(): void {
    const { width, height } = this.size.pixels;
    this.renderer.resize(width, height);
    this.camera.resize(width, height, devicePixelRatio);
    this.camera.minimapRoom = this.minimap.enabled ? this.minimap.side + MINIMAP_GAP : 0;
    this.camera.finishZoom();
    this.minimap.invalidate();
    // Resizing blanks the canvas; waiting for the next frame would flicker.
    this.draw(0);
    this.redraw();
  }
}
