import { signal } from '@preact/signals';
import type { Spot } from '#shared/grid/geometry';
import { clamp } from '#shared/util/numbers';

interface Size {
  readonly width: number;
  readonly height: number;
}

const MOST_ZOOM = 32;
const CLOSER = 3;
/** In CSS pixels: room round the picture, so that an end on its very edge can be clicked and seen. */
export const MARGIN = 12;
const FITTED = { zoom: 1, x: 0.5, y: 0.5 };

/** Which part of a picture its frame shows. A spot is in the picture's pixels, a place in the frame's CSS pixels. */
export class PictureCamera {
  readonly frame = signal<Size>({ width: 1, height: 1 });
  /** The middle is in shares of the picture, so it outlasts a change of the window. */
  private readonly view = signal(FITTED);

  constructor(private readonly sizeOfPicture: () => Size) {}

  /** CSS pixels for each of the picture's. */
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

  spotAt(place: Spot): Spot {
    const { shown, scale } = this;
    return { x: shown.x + place.x / scale, y: shown.y + place.y / scale };
  }

  fit(): void {
    this.view.value = FITTED;
  }

  /** As the board does it: shows the whole, or from there a closer view. */
  toggleOverview(): void {
    if (this.view.value.zoom > 1) this.fit();
    else this.zoomBy(CLOSER);
  }

  /** What is at that place stays there. */
  zoomBy(factor: number, place: Spot = { x: this.frame.value.width / 2, y: this.frame.value.height / 2 }): void {
    const spot = this.spotAt(place);
    this.view.value = { ...this.view.value, zoom: clamp(this.view.value.zoom * factor, 1, MOST_ZOOM) };
    this.put(spot, place);
  }

  /** Moves the picture by so many CSS pixels. */
  panBy(shift: Spot): void {
    this.put(this.spotAt({ x: 0, y: 0 }), shift);
  }

  private put(spot: Spot, place: Spot): void {
    const { scale } = this;
    const [frame, picture] = [this.frame.value, this.sizeOfPicture()];
    this.view.value = {
      zoom: this.view.value.zoom,
      x: (spot.x + (frame.width / 2 - place.x) / scale) / picture.width,
      y: (spot.y + (frame.height / 2 - place.y) / scale) / picture.height,
    };
  }
}

/** Where a view of that length begins. It stays within the picture and its margin, or has all of it in its middle. */
function edgeOf(middle: number, length: number, whole: number, margin: number): number {
  if (length >= whole + 2 * margin) return (whole - length) / 2;
  return clamp(middle * whole - length / 2, -margin, whole + margin - length);
}
