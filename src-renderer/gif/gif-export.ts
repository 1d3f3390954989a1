import { UserError } from '#shared/text/user-error';
import type { Services } from '../shell/services';
import type { Viewer } from '../shell/viewer';
import { FrameCapture } from './frame-capture';
import { FrameSchedule } from './frame-schedule';
import { GifWriter } from './gif-writer';

const LAST_FRAME_MS = 2500;
/** The crop is measured at these shares of the timeline. 0 comes last, because the GIF starts there. */
const CROP_SAMPLES = [0.25, 0.5, 0.75, 1, 0];
/** One very long frame each finishes a zoom, a camera move and sparks. */
const SETTLING = { frames: 3, elapsed: 5000 } as const;

export interface Listener {
  isWaiting(): boolean;
  progress(fraction: number): void;
}

/** Plays a viewer from start to end at its chosen speed, but not in real time, and makes a GIF of it. */
export class GifExport {
  constructor(
    private readonly services: Pick<Services, 'board' | 'stage'>,
    private readonly viewer: Viewer,
    private readonly listener: Listener,
  ) {}

  /** Leaves the viewer paused where it was. */
  async run(): Promise<Uint8Array> {
    const { board, stage } = this.services;
    const { transport } = this.viewer;
    const position = transport.position.value;
    board.setSuspended(true);
    try {
      return await this.encode(await this.measureCrop());
    } finally {
      board.setSuspended(false);
      // If the player has left the viewer, it must not change the board again.
      if (stage.activity === this.viewer) this.showStill(position);
    }
  }

  private async measureCrop(): Promise<FrameCapture> {
    const capture = new FrameCapture(this.services.board);
    for (const share of CROP_SAMPLES) {
      await this.yieldToPage();
      this.showStill(share * this.viewer.transport.timeline.length);
      capture.widenCrop();
    }
    return capture;
  }

  private async encode(capture: FrameCapture): Promise<Uint8Array> {
    const { transport } = this.viewer;
    const { length, pace } = transport.timeline;
    const schedule = new FrameSchedule(length / pace / transport.speed.value);
    const { frames, delay } = schedule;
    const writer = new GifWriter(capture.size.width, capture.size.height);
    for (let frame = 0; frame < frames; frame++) {
      await this.yieldToPage();
      transport.flowTo((length * frame) / frames);
      this.draw(delay);
      if (schedule.hasRoomFor(frame, writer.size)) {
        const picture = capture.readFrame();
        await this.yieldToPage();
        writer.add(picture);
      }
      writer.hold(delay);
      this.listener.progress(frame / frames);
    }
    await this.yieldToPage();
    this.showStill(length);
    writer.add(capture.readFrame());
    writer.hold(LAST_FRAME_MS);
    return writer.finish();
  }

  /** Shows that position with nothing in motion. */
  private showStill(position: number): void {
    this.viewer.transport.scrub(position);
    for (let frame = 0; frame < SETTLING.frames; frame++) this.draw(SETTLING.elapsed);
  }

  private draw(elapsed: number): void {
    this.viewer.tick(performance.now(), elapsed);
    this.services.board.draw(elapsed);
  }

  /** Lets the page handle input and paint. It uses a message, because a hidden window throttles timers and frames. */
  private async yieldToPage(): Promise<void> {
    const { port1, port2 } = new MessageChannel();
    await new Promise((resume) => {
      port1.onmessage = resume;
      port2.postMessage(null);
    });
    port1.close();
    if (this.services.stage.live !== this.viewer || !this.listener.isWaiting()) throw new UserError('cancelled');
  }
}
