const MAX_FRAMES = 240;
const MAX_DURATION_MS = 30_000;
const MIN_FRAME_MS = 50;
/** A GIF counts time in hundredths of a second. */
const TICK_MS = 10;
const MAX_BYTES = 16 * 2 ** 20;
/** The share of the size limit that is available at once, because the first frame is a whole picture. */
const FIRST_SHARE = 0.1;

/** How many frames follow the first, and how long each is shown. */
export class FrameSchedule {
  readonly frames: number;
  readonly delay: number;

  /** The duration is in milliseconds. Anything longer than the limit is sped up. */
  constructor(duration: number) {
    const shown = Math.min(duration, MAX_DURATION_MS);
    this.delay = Math.max(MIN_FRAME_MS, TICK_MS * Math.ceil(shown / MAX_FRAMES / TICK_MS));
    this.frames = Math.max(1, Math.floor(shown / this.delay));
  }

  /** Scrolling changes every pixel, so frames are then skipped evenly to keep the file small. */
  hasRoomFor(frame: number, bytesSoFar: number): boolean {
    return bytesSoFar <= MAX_BYTES * (FIRST_SHARE + ((1 - FIRST_SHARE) * frame) / this.frames);
  }
}
