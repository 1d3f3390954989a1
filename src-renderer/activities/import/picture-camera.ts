import { signal } from '@preact/signals';
import type { Spot } from '#shared/grid/geometry';
import type { Size } from '#shared/maze/size';
import { clamp } from '#shared/util/numbers';

const MAX_ZOOM = 32;
const CLOSER = 3;
/** In CSS pixels. The margin lets the player see and click an end on the very edge of the picture. */
export const MARGIN = 12;
const FITTED = { zoom: 1, x: 0.5, y: 0.5 };

/** Zoom and pan for a picture. A "spot" is in the picture's pixels, and a "position" is in the frame's CSS pixels. */
export class PictureCamera {
  readonly frame = signal<Size>({ width: 1, height: 1 });
  /** The centre is stored as a fraction of the picture, so that it survives resizing the window. */
  private readonly view = signal(FITTED);

  constructor(private readonly sizeOfPicture: () => Size) {}

  /** CSS pixels per picture pixel. */
  get scale(): number {
    const [frame, picture] = [this.frame.value, this.sizeOfPicture()];
    const [across, down] = [frame.width, frame.height].map((side) => Math.max(1, side - 2 * MARGIN));
    return this.view.value.zoom * Math.min(across / picture.width, down / picture.height);
  }

  /** The part of the picture, and of the margin round it, that fills the frame. */
  get shown(): Spot & Size {
    const { scale } = this;
    const [frame, picture, view] = [this.frame.value, this.sizeOfPicture(), this.view.value];
    const [width, height] = [frame.width / scale, frame.height / scale];
    const x = edgeOf(view.x, width, picture.width, MARGIN / scale);
    const y = edgeOf(view.y, height, picture.height, MARGIN / scale);
    return { x, y, width, height };
  }

  spotAt(position: Spot): Spot {
    const { shown, scale } = this;
    return { x: shown.x + position.x / scale, y: shown.y + position.y / scale };
  }

  fit(): void {
    this.view.value = FITTED;
  }

  /** Switches between the whole picture and a closer view, as the board does. */
  toggleOverview(): void {
    if (this.view.value.zoom > 1) this.fit();
    else this.zoomBy(CLOSER);
  }

  /** Keeps the point under `position` fixed. */
  zoomBy(factor: number, position: Spot = { x: this.frame.value.width / 2, y: this.frame.value.height / 2 }): void {
    const spot = this.spotAt(position);
    this.view.value = { ...this.view.value, zoom: clamp(this.view.value.zoom * factor, 1, MAX_ZOOM) };
    this.put(spot, position);
  }

  /** `shift` is in CSS pixels. */
  panBy(shift: Spot): void {
    this.put(this.spotAt({ x: 0, y: 0 }), shift);
  }

  private put(spot: Spot, position: Spot): void {
    const { scale } = this;
    const [frame, picture] = [this.frame.value, this.sizeOfPicture()];
    this.view.value = {
      zoom: this.view.value.zoom,
      x: (spot.x + (frame.width / 2 - position.x) / scale) / picture.width,
      y: (spot.y + (frame.height / 2 - position.y) / scale) / picture.height,
    };
  }
}

/** The start of the view along one axis. It stays within the picture and margin, or centres a picture that fits. */
function edgeOf(middle: number, length: number, whole: number, margin: number): number {
  if (length >= whole + 2 * margin) return (whole - length) / 2;
  return clamp(middle * whole - length / 2, -margin, whole + margin - length);
}
