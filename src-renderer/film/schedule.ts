const MOST_FRAMES = 240;
const LONGEST_MS = 30_000;
const SHORTEST_FRAME_MS = 50;
/** A GIF counts time in hundredths of a second. */
const TICK_MS = 10;
const MOST_BYTES = 16 * 2 ** 20;
/** The share of the bytes that is there from the start, since the first frame is a whole picture. */
const ADVANCE = 0.1;

/** How many frames follow the first, and how long each stays. */
export class Schedule {
  readonly frames: number;
  readonly delay: number;

  /** In milliseconds. What would take too long is sped up. */
  constructor(duration: number) {
    const shown = Math.min(duration, LONGEST_MS);
    this.delay = Math.max(SHORTEST_FRAME_MS, TICK_MS * Math.ceil(shown / MOST_FRAMES / TICK_MS));
    this.frames = Math.max(1, Math.floor(shown / this.delay));
  }

  /** A view that scrolls changes every pixel. Frames are then left out, evenly, to keep the file small. */
  hasRoomFor(frame: number, bytesSoFar: number): boolean {
    return bytesSoFar <= MOST_BYTES * (ADVANCE + ((1 - ADVANCE) * frame) / this.frames);
  }
}
