import { isDoubleClick } from '#renderer/input/ownership';
import { DRAG_THRESHOLD, zoomOfWheel } from '#renderer/input/pointer';
import { gapBetween, type Spot } from '#shared/grid/geometry';
import type { PictureTools } from './picture-tools';

interface PicturePress {
  readonly position: Spot;
  readonly spot: Spot;
  readonly draws: boolean;
  isDrag: boolean;
}

/** Pointer input on a picture. The main button or one finger uses the tool. Other buttons and two fingers pan. */
export class PictureGestures {
  /** The last position of each pressed pointer. */
  private readonly pointers = new Map<number, Spot>();
  /** Kept after the release, because the click event comes later. */
  private press: PicturePress | undefined;
  private lastClick: MouseEvent | undefined;

  constructor(
    private readonly frame: HTMLElement,
    private readonly tools: PictureTools,
  ) {}

  listen(signal: AbortSignal): void {
    const { frame } = this;
    frame.addEventListener('pointerdown', (event) => this.onDown(event), { signal });
    frame.addEventListener('pointermove', (event) => this.onMove(event), { signal });
    frame.addEventListener('pointerup', (event) => this.onUp(event), { signal });
    frame.addEventListener('lostpointercapture', (event) => this.forget(event), { signal });
    frame.addEventListener('click', (event) => this.onClick(event), { signal });
    frame.addEventListener('wheel', (event) => this.onWheel(event), { signal, passive: false });
    // Otherwise Chromium treats a quick stroke as a fling, and swallows the next tap to stop it.
    frame.addEventListener('touchmove', (event) => event.preventDefault(), { signal, passive: false });
    frame.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  }

  private onDown(event: PointerEvent): void {
    const { tools, pointers } = this;
    const position = this.positionOf(event);
    this.frame.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, position);
    const worksTool = pointers.size === 1 && event.button === 0;
    this.press = { position, spot: tools.camera.spotAt(position), draws: worksTool && tools.draws, isDrag: !worksTool };
    // A second finger starts a pinch, so cancel the stroke that the first began.
    tools.dropDrag();
  }

  private onMove(event: PointerEvent): void {
    const { press, pointers, tools } = this;
    const before = pointers.get(event.pointerId);
    if (!press || !before) return;
    const position = this.positionOf(event);
    press.isDrag ||= gapBetween(position, press.position) >= DRAG_THRESHOLD;
    if (!press.isDrag) return;
    pointers.set(event.pointerId, position);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (press.draws) tools.drag(press.spot, tools.camera.spotAt(position));
    else if (other) this.pinch(before, position, other);
    else tools.camera.panBy({ x: position.x - before.x, y: position.y - before.y });
  }

  /** Zooms and pans around the midpoint of two fingers, after one of them has moved. */
  private pinch(from: Spot, to: Spot, other: Spot): void {
    const { camera } = this.tools;
    const factor = Math.max(1, gapBetween(to, other)) / Math.max(1, gapBetween(from, other));
    camera.zoomBy(factor, { x: (from.x + other.x) / 2, y: (from.y + other.y) / 2 });
    camera.panBy({ x: (to.x - from.x) / 2, y: (to.y - from.y) / 2 });
  }

  private onUp(event: PointerEvent): void {
    const { press, tools } = this;
    const wasDrawing = this.pointers.has(event.pointerId) && press?.draws && press.isDrag;
    if (wasDrawing) tools.finishDrag(press.spot, tools.camera.spotAt(this.positionOf(event)));
    this.forget(event);
  }

  private forget({ pointerId }: PointerEvent): void {
    this.pointers.delete(pointerId);
    this.tools.dropDrag();
  }

  /** A double click counts once, or it would put the finish on top of the start. */
  private onClick(event: MouseEvent): void {
    const { press, lastClick } = this;
    this.press = undefined;
    if (!press || press.isDrag || event.detail === 2 || (lastClick && isDoubleClick(event, lastClick))) return;
    this.lastClick = event;
    this.tools.click(press.spot);
  }

  private onWheel(event: WheelEvent): void {
    event.preventDefault();
    // The board behind the picture would zoom too.
    event.stopPropagation();
    this.tools.camera.zoomBy(zoomOfWheel(event), this.positionOf(event));
  }

  private positionOf({ clientX, clientY }: MouseEvent): Spot {
    const { left, top } = this.frame.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }
}
