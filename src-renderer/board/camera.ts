import type { Geometry, Box as MazeBox, Spot } from '#shared/grid/geometry';
import type { Insets } from './insets';
import { SMALLEST_LINED_SCALE } from './paint/region';
import { PaneLayout } from './pane-layout';
import { floorAt } from './scene/shapes';

/** A place on the canvas, in device pixels. */
export interface Pixel {
  readonly x: number;
  readonly y: number;
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** Cell sizes in CSS pixels. A maze that fits at `readable` or more is played whole, any other at `play`. */
const CELL = { readable: 14, play: 26, largestFit: 72, closeUp: 104, largest: 120 } as const;
/** A floor that all but fits at the size that it asks for is shown whole, or a bar would cover its last row. */
const ALL_BUT = 0.8;
const MARGIN = 12;
/** In CSS pixels: room above a floor for its caption. */
export const CAPTION = 28;
/** In cells: so far round a floor nothing of another one lies. */
export const FLOOR_RIM = 2;
/** The share of the free area, either side of its middle, in which the focus moves without the view following. */
const SLACK = 0.12;
const GLIDE_MS = { follow: 130, zoom: 70 } as const;

export interface Framing {
  readonly isCloseUp?: boolean;
  /** In CSS pixels, where a floor has details that need larger cells than walls do. */
  readonly readableCell?: number;
  /** The free area is shared among these, and each has the same view. */
  readonly panes?: readonly unknown[];
}

/** What a layer needs of the camera, or of one pane's share of it. */
export type Viewpoint = Pick<Camera, 'scale' | 'targetScale' | 'view' | 'origin' | 'toPixel' | 'shows'>;

/** Decides which part of the maze is in view. It knows nothing of drawing. */
export class Camera {
  /** Device pixels per cell: now, and where a zoom is heading. */
  scale = 1;
  targetScale = 1;
  view = { width: 1, height: 1, ratio: 1 };
  /** Jumps instead of gliding. */
  still = false;
  /** In CSS pixels, kept free on the right while the maze does not fit. */
  minimapRoom = 0;
  /** Set while the board is split. The camera then looks through the first pane. */
  layout: PaneLayout | undefined;
  private paneCount = 0;
  private insets: Insets = { top: 0, right: 0, bottom: 0, left: 0 };
  private whole: MazeBox = { x: 0, y: 0, width: 1, height: 1 };
  private floors: readonly MazeBox[] = [this.whole];
  /** The one looked at, and whether the others are hidden. */
  private floor = 0;
  private isAlone = false;
  private largestFit: number = CELL.largestFit;
  private readableCell: number | undefined;
  /** The spot in the middle of the free area. */
  private x = 0;
  private y = 0;
  /** In device pixels: how far the maze has still to slide, to make room for a panel. */
  private slide = 0;
  private mode: 'whole' | 'play' | 'chosen' = 'whole';
  /** Not rounded, so that many small turns of a wheel add up. */
  private chosenScale = 1;
  private anchor: { spot: Spot; pixel: Pixel } | undefined;
  private following: 'no' | 'returning' | 'locked' = 'locked';

  /** Of several floors, the one that is shown alone. */
  get loneFloor(): number | undefined {
    return this.isAlone ? this.floor : undefined;
  }

  /** Or the whole of the floor that is shown alone: there is nowhere to pan to. */
  get showsWholeMaze(): boolean {
    return this.targetScale <= this.fitScale();
  }

  /** The canvas less the controls. The camera keeps the focus inside it. */
  get freeArea(): Box {
    return this.areaWithin(this.showsWholeMaze && !this.isAlone ? 0 : this.minimapRoom);
  }

  /** Where the maze's corner is. Whole pixels keep the tiles sharp. */
  get origin(): Pixel {
    const { left, top, width, height } = this.freeArea;
    return {
      x: Math.round(left + width / 2 - this.x * this.scale + this.slide),
      y: Math.round(top + height / 2 - this.y * this.scale),
    };
  }

  /** The top left and the bottom right of the maze, or of the floor that is shown alone. */
  get mazeCorners(): readonly Pixel[] {
    const { x, y, width, height } = this.maze;
    return [this.toPixel({ x, y }), this.toPixel({ x: x + width, y: y + height })];
  }

  toPixel({ x, y }: Spot): Pixel {
    const { origin, scale } = this;
    return { x: origin.x + x * scale, y: origin.y + y * scale };
  }

  /** Never on a hidden floor, so that nothing there can be pointed at. */
  toSpot(pixel: Pixel): Spot {
    const { x, y } = this.layout?.inFirstPane(pixel) ?? pixel;
    const { origin, scale, maze } = this;
    const spot = { x: (x - origin.x) / scale, y: (y - origin.y) / scale };
    if (!this.isAlone) return spot;
    return {
      x: clamp(spot.x, maze.x - FLOOR_RIM, maze.x + maze.width + FLOOR_RIM),
      y: clamp(spot.y, maze.y - FLOOR_RIM, maze.y + maze.height + FLOOR_RIM),
    };
  }

  /** False on a hidden floor. */
  shows(spot: Spot): boolean {
    return !this.isAlone || floorAt(this.floors, spot) === this.floor;
  }

  resize(width: number, height: number, ratio: number): void {
    this.chosenScale *= ratio / this.view.ratio;
    this.view = { width, height, ratio };
    this.follow();
    this.finishZoom();
  }

  setInsets(insets: Insets): void {
    const before = this.origin;
    const { scale } = this;
    this.insets = insets;
    this.finishZoom();
    this.slide += scale === this.scale && !this.layout ? before.x - this.origin.x : 0;
  }

  /** Starts on the whole of a new maze. */
  frame(
    { width, height, floors }: Pick<Geometry, 'width' | 'height'> & Partial<Geometry>,
    { isCloseUp, readableCell, panes }: Framing = {},
  ): void {
    this.readableCell = readableCell;
    this.whole = { x: 0, y: 0, width, height };
    this.paneCount = panes?.length ?? 0;
    // A pane never shows a floor alone.
    this.floors = floors && !panes ? floors : [this.whole];
    this.floor = 0;
    this.isAlone = false;
    this.largestFit = isCloseUp ? CELL.closeUp : CELL.largestFit;
    this.mode = 'whole';
    this.following = 'locked';
    this.finishZoom();
  }

  zoomToWhole(): void {
    this.isAlone = false;
    this.beginZoom('whole', { x: this.x, y: this.y });
  }

  zoomToPlay(focus: Spot): void {
    this.floor = floorAt(this.floors, focus);
    this.isAlone = this.floors.length > 1;
    this.beginZoom('play', focus);
    this.follow();
  }

  /** Keeps `fixed` where it is on the screen. */
  zoomBy(factor: number, fixed: Spot = { x: this.x, y: this.y }): void {
    const from = this.mode === 'chosen' ? this.chosenScale : this.targetScale;
    this.chosenScale = clamp(from * factor, this.fitScale(), CELL.largest * this.view.ratio);
    this.beginZoom('chosen', fixed);
  }

  finishZoom(): void {
    const { paneCount, whole, view } = this;
    this.layout = paneCount ? new PaneLayout(this.clearArea(0), paneCount, whole, view.ratio) : undefined;
    this.scale = this.targetScale = this.scaleOfMode();
    this.anchor = undefined;
    this.confine();
  }

  /** Returns whether the view moved. */
  panBy(dx: number, dy: number): boolean {
    const { x, y } = this;
    this.moveTo({ x: x + dx / this.scale, y: y + dy / this.scale });
    return x !== this.x || y !== this.y;
  }

  /** On whichever floor that is. */
  lookAt(spot: Spot): void {
    if (this.isAlone) this.floor = floorAt(this.floors, spot);
    this.moveTo(spot);
  }

  /** Brings the view back to the focus, and keeps it there. */
  follow(): void {
    if (this.following === 'no') this.following = 'returning';
  }

  /** Returns whether it is still moving. */
  tick(elapsed: number, focus: Spot | undefined): boolean {
    if (focus && this.following !== 'no') this.changeFloor(floorAt(this.floors, focus));
    const { x, y, scale } = this;
    if (scale !== this.targetScale) this.glideZoom(elapsed);
    else if (focus && this.following !== 'no') this.glideTowards(focus, elapsed);
    this.confine();
    this.slide *= Math.abs(this.slide) < 1 ? 0 : 1 - this.easing(elapsed, GLIDE_MS.zoom);
    return this.slide !== 0 || scale !== this.scale || Math.hypot(x - this.x, y - this.y) * scale > 0.005 * elapsed;
  }

  /** What the view is confined to. */
  private get maze(): MazeBox {
    return this.isAlone ? this.floors[this.floor] : this.whole;
  }

  private moveTo({ x, y }: Spot): void {
    this.x = x;
    this.y = y;
    this.following = 'no';
    this.anchor = undefined;
    this.confine();
  }

  /** Stairs come out in the same place, so the view jumps by a whole floor and the player stays put on the screen. */
  private changeFloor(floor: number): void {
    if (floor === this.floor) return;
    const [from, to] = [this.floors[this.floor], this.floors[floor]];
    this.floor = floor;
    this.anchor = undefined;
    if (!this.isAlone && this.following !== 'locked') return;
    this.x += to.x - from.x;
    this.y += to.y - from.y;
    this.confine();
  }

  private beginZoom(mode: typeof this.mode, spot: Spot): void {
    this.anchor = { spot, pixel: this.toPixel(spot) };
    this.mode = mode;
    this.targetScale = this.scaleOfMode();
    // A zoom at the cursor is a wish to look there; the next step ends it.
    this.following = 'no';
  }

  private glideZoom(elapsed: number): void {
    const left = Math.log(this.targetScale / this.scale) * (1 - this.easing(elapsed, GLIDE_MS.zoom));
    this.scale = Math.abs(left) < 0.01 ? this.targetScale : this.targetScale / Math.exp(left);
    if (!this.anchor) return;
    const { spot, pixel } = this.anchor;
    const area = this.freeArea;
    this.x = spot.x + (area.left + area.width / 2 - pixel.x) / this.scale;
    this.y = spot.y + (area.top + area.height / 2 - pixel.y) / this.scale;
  }

  private glideTowards(focus: Spot, elapsed: number): void {
    const across = this.freeArea.width / this.scale;
    const down = this.freeArea.height / this.scale;
    const easing = this.easing(elapsed, GLIDE_MS.follow);
    this.x += (within(this.x, focus.x, across * SLACK) - this.x) * easing;
    this.y += (within(this.y, focus.y, down * SLACK) - this.y) * easing;
    // However fast the focus moves, once it is in view it stays in view.
    const x = within(this.x, focus.x, across * 0.4);
    const y = within(this.y, focus.y, down * 0.4);
    if (x === this.x && y === this.y) this.following = 'locked';
    if (this.following !== 'locked') return;
    this.x = x;
    this.y = y;
  }

  private easing(elapsed: number, glide: number): number {
    return this.still ? 1 : 1 - Math.exp(-elapsed / glide);
  }

  /** Centres a maze that fits, and lets one that does not go no further than its edge. */
  private confine(): void {
    const { maze, scale, freeArea } = this;
    const spare = (cells: number, pixels: number): number =>
      cells * scale <= pixels ? 0 : (cells - pixels / scale) / 2 + 0.3;
    this.x = within(this.x, maze.x + maze.width / 2, spare(maze.width, freeArea.width));
    this.y = within(this.y, maze.y + maze.height / 2, spare(maze.height, freeArea.height));
  }

  private scaleOfMode(): number {
    const fit = this.fitScale();
    const { ratio } = this.view;
    if (this.mode === 'chosen') return Math.max(fit, snap(this.chosenScale, Math.round));
    const readable = this.readableCell ? this.readableCell * ALL_BUT : CELL.readable;
    return this.mode === 'play' && fit < readable * ratio ? Math.round((this.readableCell ?? CELL.play) * ratio) : fit;
  }

  private fitScale(): number {
    const { width, height } = this.areaWithin(this.isAlone ? this.minimapRoom : 0);
    // Large cells have a border too thick for the margin.
    const rim = this.largestFit === CELL.closeUp || this.layout ? 0.25 : 0;
    const fit = Math.min(
      width / (this.maze.width + rim),
      height / (this.maze.height + rim),
      this.largestFit * this.view.ratio,
    );
    return snap(fit, Math.floor);
  }

  private areaWithin(extraRight: number): Box {
    return this.layout?.room ?? this.clearArea(extraRight);
  }

  private clearArea(extraRight: number): Box {
    const { width, height, ratio } = this.view;
    const { right, bottom, left } = this.insets;
    const top = this.insets.top + (this.floors.length > 1 ? CAPTION : 0);
    // The map of several floors is too tall to go under a card, and stands beside it.
    const taken = this.floors.length > 1 ? right + extraRight : Math.max(right, extraRight);
    return {
      left: (left + MARGIN) * ratio,
      top: (top + MARGIN) * ratio,
      width: Math.max(50, width - (left + taken + 2 * MARGIN) * ratio),
      height: Math.max(50, height - (top + bottom + 2 * MARGIN) * ratio),
    };
  }
}

function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

function within(value: number, centre: number, reach: number): number {
  return clamp(value, centre - reach, centre + reach);
}

/** Lines are even only at a whole number of pixels a cell. */
function snap(scale: number, round: (value: number) => number): number {
  return scale >= SMALLEST_LINED_SCALE ? round(scale) : scale;
}
