import { UserError } from '#shared/text/user-error';
import type { Services } from '../shell/services';
import type { Viewer } from '../shell/viewer';
import { GifReel } from './gif-reel';
import { Schedule } from './schedule';
import { Viewfinder } from './viewfinder';

const LAST_FRAME_MS = 2500;
/** Shares of the timeline at which the crop is measured. It ends where the film begins. */
const SURVEYED = [0.25, 0.5, 0.75, 1, 0];
/** A zoom, a glide and sparks end in turn, each in one long frame. */
const SETTLING = { frames: 3, elapsed: 5000 } as const;

/** Whoever waits for the film. */
export interface Audience {
  isWaiting(): boolean;
  progress(fraction: number): void;
}

/** Plays a viewer from start to end, at its chosen speed but on a clock of its own, into an animated GIF. */
export class Filming {
  constructor(
    private readonly services: Pick<Services, 'board' | 'stage'>,
    private readonly viewer: Viewer,
    private readonly audience: Audience,
  ) {}

  /** Leaves the viewer paused where it was. */
  async run(): Promise<Uint8Array> {
    const { board, stage } = this.services;
    const { transport } = this.viewer;
    const position = transport.position.value;
    board.setHeld(true);
    try {
      return await this.film(await this.survey());
    } finally {
      board.setHeld(false);
      // A viewer that was left must not touch the board again.
      if (stage.activity === this.viewer) this.rest(position);
    }
  }

  private async survey(): Promise<Viewfinder> {
    const finder = new Viewfinder(this.services.board);
    for (const share of SURVEYED) {
      await this.breathe();
      this.rest(share * this.viewer.transport.timeline.length);
      finder.takeIn();
    }
    return finder;
  }

  private async film(finder: Viewfinder): Promise<Uint8Array> {
    const { transport } = this.viewer;
    const { length, pace } = transport.timeline;
    const schedule = new Schedule(length / pace / transport.speed.value);
    const { frames, delay } = schedule;
    const reel = new GifReel(finder.size.width, finder.size.height);
    for (let frame = 0; frame < frames; frame++) {
      await this.breathe();
      transport.flowTo((length * frame) / frames);
      this.draw(delay);
      if (schedule.hasRoomFor(frame, reel.size)) {
        const picture = finder.shoot();
        await this.breathe();
        reel.add(picture);
      }
      reel.hold(delay);
      this.audience.progress(frame / frames);
    }
    await this.breathe();
    this.rest(length);
    reel.add(finder.shoot());
    reel.hold(LAST_FRAME_MS);
    return reel.finish();
  }

  /** Shows that position with nothing in motion. */
  private rest(position: number): void {
    this.viewer.transport.scrub(position);
    for (let frame = 0; frame < SETTLING.frames; frame++) this.draw(SETTLING.elapsed);
  }

  private draw(elapsed: number): void {
    this.viewer.tick(performance.now(), elapsed);
    this.services.board.draw(elapsed);
  }

  /** Lets the page take input and paint. Timers and frames would all but stop in a hidden window. */
  private async breathe(): Promise<void> {
    const { port1, port2 } = new MessageChannel();
    await new Promise((resume) => {
      port1.onmessage = resume;
      port2.postMessage(null);
    });
    port1.close();
    if (this.services.stage.live !== this.viewer || !this.audience.isWaiting()) throw new UserError('cancelled');
  }
}
