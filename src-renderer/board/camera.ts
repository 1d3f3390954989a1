import type { Place } from '#shared/game/places';
import type { Box, Geometry, Spot } from '#shared/grid/geometry';
import { clamp } from '#shared/util/numbers';
import { type ScreenPoint, type ScreenRect, snapScale } from './paint/region';
import { PaneLayout } from './pane-layout';
import { floorAt } from './scene/shapes';

export type WindowEdge = 'top' | 'right' | 'bottom' | 'left';
/** The space that controls take along each edge, in CSS pixels. */
type Insets = Readonly<Record<WindowEdge, number>>;

/** Cell sizes in CSS pixels. A maze that fits at `readable` or more is played whole, any other at `play`. */
const CELL = { readable: 14, play: 26, largestFit: 72, closeUp: 104, largest: 120 } as const;
/** Cells may shrink to this share of `readableCell` if the whole floor then fits. */
const SHRINK_TO_FIT = 0.8;
const MARGIN = 12;
/** In device pixels. The border of larger cells would reach out of the terrain's chunks. */
const LARGEST_FILLING_CELL = 320;
/** In CSS pixels. */
export const FLOOR_CAPTION_HEIGHT = 28;
/** No other floor comes within this many cells of a floor. */
export const FLOOR_MARGIN = 2;
/** The view follows only when the focus is more than this share of the free area from its middle. */
const DEAD_ZONE = 0.12;
const GLIDE_MS = { follow: 130, zoom: 70 } as const;

export interface Framing {
  readonly isCloseUp?: boolean;
  /** The whole maze is shown as large as fits, and cannot be zoomed. */
  readonly fillsView?: boolean;
  /** A child's maze, in the garden, is shown as large as it can be. */
  readonly place?: Place;
  /** The cell size in CSS pixels, for a scene whose details need larger cells than usual. */
  readonly readableCell?: number;
  /** In CSS pixels: more room around the maze, for what the scene draws there. */
  readonly margin?: number;
  /** These split the free area, and all show the same view. */
  readonly panes?: readonly unknown[];
}

/** What a layer needs from the camera. Each pane has its own. */
export type Viewpoint = Pick<Camera, 'scale' | 'targetScale' | 'view' | 'origin' | 'toPixel' | 'shows'>;

/** Decides which part of the maze is in view. It knows nothing of drawing. */
export class Camera {
  /** Device pixels per cell, now and at the end of the current zoom. */
  scale = 1;
  targetScale = 1;
  view = { width: 1, height: 1, ratio: 1 };
  reducesMotion = false;
  /** In CSS pixels. It is kept free on the right while the maze does not fit. */
  minimapWidth = 0;
  /** Set while the board is split. The camera then looks through the first pane. */
  layout: PaneLayout | undefined;
  private paneCount = 0;
  private margin = MARGIN;
  private insets: Insets = { top: 0, right: 0, bottom: 0, left: 0 };
  private whole: Box = { x: 0, y: 0, width: 1, height: 1 };
  private floors: readonly Box[] = [this.whole];
  private floor = 0;
  private showsOneFloor = false;
  private fillsView = false;
  private largestFit: number = CELL.largestFit;
  private readableCell: number | undefined;
  /** The spot in the middle of the free area. */
  private x = 0;
  private y = 0;
  /** How many device pixels the maze still has to slide after a panel has opened or closed. */
  private pendingSlide = 0;
  private mode: 'whole' | 'play' | 'manual' = 'whole';
  /** This is not rounded, so that many small turns of the wheel add up. */
  private manualScale = 1;
  private anchor: { spot: Spot; pixel: ScreenPoint } | undefined;
  private following: 'no' | 'returning' | 'locked' = 'locked';
  private isHeld = false;

  /** The floor in view, if the other floors are hidden. */
  get loneFloor(): number | undefined {
    return this.showsOneFloor ? this.floor : undefined;
  }

  /** Whether there is nowhere to pan to. Hidden floors do not count. */
  get showsWholeMaze(): boolean {
    return this.targetScale <= this.fitScale();
  }

  /** The part of the canvas that no control covers. */
  get freeArea(): ScreenRect {
    return this.mazeArea(this.showsWholeMaze && !this.showsOneFloor ? 0 : this.minimapWidth);
  }

  /** The position of the maze's top-left corner, rounded so that the terrain stays sharp. */
  get origin(): ScreenPoint {
    const { left, top, width, height } = this.freeArea;
    return {
      x: Math.round(left + width / 2 - this.x * this.scale + this.pendingSlide),
      y: Math.round(top + height / 2 - this.y * this.scale),
    };
  }

  /** The top left and the bottom right of the maze, or of the floor that is shown alone. */
  get mazeCorners(): readonly ScreenPoint[] {
    const { x, y, width, height } = this.maze;
    return [this.toPixel({ x, y }), this.toPixel({ x: x + width, y: y + height })];
  }

  toPixel({ x, y }: Spot): ScreenPoint {
    const { origin, scale } = this;
    return { x: origin.x + x * scale, y: origin.y + y * scale };
  }

  /** The result is never on a hidden floor, so that nothing there can be pointed at. */
  toSpot(pixel: ScreenPoint): Spot {
    const { x, y } = this.layout?.inFirstPane(pixel) ?? pixel;
    const { origin, scale, maze } = this;
    const spot = { x: (x - origin.x) / scale, y: (y - origin.y) / scale };
    if (!this.showsOneFloor) return spot;
    return {
      x: clamp(spot.x, maze.x - FLOOR_MARGIN, maze.x + maze.width + FLOOR_MARGIN),
      y: clamp(spot.y, maze.y - FLOOR_MARGIN, maze.y + maze.height + FLOOR_MARGIN),
    };
  }

  shows(spot: Spot): boolean {
    return !this.showsOneFloor || floorAt(this.floors, spot) === this.floor;
  }

  resize(width: number, height: number, ratio: number): void {
    this.manualScale *= ratio / this.view.ratio;
    this.view = { width, height, ratio };
    this.follow();
    this.finishZoom();
  }

  setInsets(insets: Insets): void {
    const before = this.origin;
    const { scale } = this;
    this.insets = insets;
    this.finishZoom();
    this.pendingSlide += scale === this.scale && !this.layout ? before.x - this.origin.x : 0;
  }

  showNewMaze(
    { width, height, floors }: Pick<Geometry, 'width' | 'height'> & Partial<Geometry>,
    { isCloseUp, fillsView = false, place, readableCell, panes, margin = 0 }: Framing = {},
  ): void {
    this.readableCell = readableCell;
    this.fillsView = fillsView;
    this.margin = MARGIN + margin;
    this.whole = { x: 0, y: 0, width, height };
    this.paneCount = panes?.length ?? 0;
    // A pane never shows a floor alone.
    this.floors = floors && !panes ? floors : [this.whole];
    this.floor = 0;
    this.showsOneFloor = false;
    this.largestFit = place === 'garden' ? CELL.largest : isCloseUp ? CELL.closeUp : CELL.largestFit;
    this.mode = 'whole';
    this.following = 'locked';
    this.finishZoom();
  }

  zoomToWhole(): void {
    this.showsOneFloor = false;
    this.beginZoom('whole', { x: this.x, y: this.y });
  }

  zoomToPlay(focus: Spot): void {
    this.floor = floorAt(this.floors, focus);
    this.showsOneFloor = this.floors.length > 1;
    this.beginZoom('play', focus);
    this.follow();
  }

  /** Keeps `fixed` still on the screen. */
  zoomBy(factor: number, fixed: Spot = { x: this.x, y: this.y }): void {
    const from = this.mode === 'manual' ? this.manualScale : this.targetScale;
    this.manualScale = clamp(from * factor, this.fitScale(), CELL.largest * this.view.ratio);
    this.beginZoom('manual', fixed);
  }

  finishZoom(): void {
    const { paneCount, whole, view } = this;
    this.layout = paneCount ? new PaneLayout(this.areaInsideInsets(0), paneCount, whole, view.ratio) : undefined;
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

  lookAt(spot: Spot): void {
    if (this.showsOneFloor) this.floor = floorAt(this.floors, spot);
    this.moveTo(spot);
  }

  /** Brings the view back to the focus, and keeps it there. */
  follow(): void {
    if (this.following === 'no') this.following = 'returning';
  }

  /** Until `release`, the view follows the focus only from floor to floor. */
  hold(): void {
    this.isHeld = true;
  }

  release(): void {
    this.isHeld = false;
    this.following = 'returning';
  }

  /** Returns whether it is still moving. */
  tick(elapsed: number, focus: Spot | undefined): boolean {
    if (focus && this.following !== 'no') this.changeFloor(floorAt(this.floors, focus));
    const { x, y, scale } = this;
    if (scale !== this.targetScale) this.glideZoom(elapsed);
    else if (focus && this.following !== 'no' && !this.isHeld) this.glideTowards(focus, elapsed);
    this.confine();
    this.pendingSlide *= Math.abs(this.pendingSlide) < 1 ? 0 : 1 - this.easing(elapsed, GLIDE_MS.zoom);
    return (
      this.pendingSlide !== 0 || scale !== this.scale || Math.hypot(x - this.x, y - this.y) * scale > 0.005 * elapsed
    );
  }

  /** The rectangle that the view must stay in. */
  private get maze(): Box {
    return this.showsOneFloor ? this.floors[this.floor] : this.whole;
  }

  private moveTo({ x, y }: Spot): void {
    this.x = x;
    this.y = y;
    this.following = 'no';
    this.anchor = undefined;
    this.confine();
  }

  /** Both ends of stairs have the same position on their floors, so this keeps the player still on the screen. */
  private changeFloor(floor: number): void {
    if (floor === this.floor) return;
    const [from, to] = [this.floors[this.floor], this.floors[floor]];
    this.floor = floor;
    this.anchor = undefined;
    if (!this.showsOneFloor && this.following !== 'locked') return;
    this.x += to.x - from.x;
    this.y += to.y - from.y;
    this.confine();
  }

  private beginZoom(mode: typeof this.mode, spot: Spot): void {
    this.anchor = { spot, pixel: this.toPixel(spot) };
    this.mode = mode;
    this.targetScale = this.scaleOfMode();
    // The player wants to look at this spot, so stop following until their next step.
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
    this.x += (clampAround(this.x, focus.x, across * DEAD_ZONE) - this.x) * easing;
    this.y += (clampAround(this.y, focus.y, down * DEAD_ZONE) - this.y) * easing;
    // However fast the focus moves, once it is in view it stays in view.
    const x = clampAround(this.x, focus.x, across * 0.4);
    const y = clampAround(this.y, focus.y, down * 0.4);
    if (x === this.x && y === this.y) this.following = 'locked';
    if (this.following !== 'locked') return;
    this.x = x;
    this.y = y;
  }

  private easing(elapsed: number, glide: number): number {
    return this.reducesMotion ? 1 : 1 - Math.exp(-elapsed / glide);
  }

  /** Centres a maze that fits. Otherwise it stops the view at the maze's edge. */
  private confine(): void {
    const { maze, scale, freeArea } = this;
    const spare = (cells: number, pixels: number): number =>
      cells * scale <= pixels ? 0 : (cells - pixels / scale) / 2 + 0.3;
    this.x = clampAround(this.x, maze.x + maze.width / 2, spare(maze.width, freeArea.width));
    this.y = clampAround(this.y, maze.y + maze.height / 2, spare(maze.height, freeArea.height));
  }

  private scaleOfMode(): number {
    const fit = this.fitScale();
    const { ratio } = this.view;
    if (this.fillsView) return fit;
    if (this.mode === 'manual') return Math.max(fit, snapScale(this.manualScale, Math.round));
    const readable = this.readableCell ? this.readableCell * SHRINK_TO_FIT : CELL.readable;
    return this.mode === 'play' && fit < readable * ratio ? Math.round((this.readableCell ?? CELL.play) * ratio) : fit;
  }

  private fitScale(): number {
    const { width, height } = this.mazeArea(this.showsOneFloor ? this.minimapWidth : 0);
    // With large cells the maze's border is wider than the margin, and needs extra space.
    const border = this.largestFit >= CELL.closeUp || this.layout || this.fillsView ? 0.25 : 0;
    const fit = Math.min(
      width / (this.maze.width + border),
      height / (this.maze.height + border),
      this.fillsView ? LARGEST_FILLING_CELL : this.largestFit * this.view.ratio,
    );
    return snapScale(fit);
  }

  private mazeArea(extraRight: number): ScreenRect {
    return this.layout?.mazeArea ?? this.areaInsideInsets(extraRight);
  }

  private areaInsideInsets(extraRight: number): ScreenRect {
    const { width, height, ratio } = this.view;
    const { right, bottom, left } = this.insets;
    const top = this.insets.top + (this.floors.length > 1 ? FLOOR_CAPTION_HEIGHT : 0);
    // The minimap of several floors is too tall to go under a card, so it goes beside the card.
    const taken = this.floors.length > 1 ? right + extraRight : Math.max(right, extraRight);
    return {
      left: (left + this.margin) * ratio,
      top: (top + this.margin) * ratio,
      width: Math.max(50, width - (left + taken + 2 * this.margin) * ratio),
      height: Math.max(50, height - (top + bottom + 2 * this.margin) * ratio),
    };
  }
}

function clampAround(value: number, centre: number, reach: number): number {
  return clamp(value, centre - reach, centre + reach);
}
