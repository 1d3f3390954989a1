import type { Notices } from '#renderer/shell/notices';
import { t } from '#shared/text/translate';
import type { PadControls } from './pad-controls';

/** A pad sends no events for its buttons. A timer asks, since a frame would be a reason to draw. */
const POLL_MS = 10;

/** Polls the pads while there are any. A browser shows a pad only once one of its buttons has been pressed. */
export class Gamepads {
  private timer: ReturnType<typeof setInterval> | undefined;
  private readonly said = new Set<'found' | 'unknown'>();

  constructor(
    private readonly controls: PadControls,
    private readonly notices: Notices,
  ) {}

  listen(): void {
    for (const type of ['gamepadconnected', 'gamepaddisconnected']) addEventListener(type, () => this.recount());
    this.recount();
  }

  private recount(): void {
    const pads = connectedPads();
    clearInterval(this.timer);
    // The press that shows a pad to the page is no order.
    this.controls.mute();
    if (pads.some(isStandard)) {
      this.controls.use();
      this.timer = setInterval(() => this.poll(), POLL_MS);
      this.poll();
    } else {
      this.controls.follow([], performance.now());
      if (pads.length > 0) this.sayOnce('unknown');
    }
  }

  private poll(): void {
    // Behind another window, the pad is meant for that one.
    if (!document.hasFocus()) this.controls.mute();
    this.controls.follow(connectedPads().filter(isStandard), performance.now());
    this.sayOnce('found');
  }

  /** It never takes the place of another message. */
  private sayOnce(news: 'found' | 'unknown'): void {
    if (this.said.has(news) || this.notices.current.peek()) return;
    this.said.add(news);
    this.notices.inform(t(`pad.${news}`, { help: t('command.help') }));
  }
}

function isStandard({ mapping }: Gamepad): boolean {
  return mapping === 'standard';
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    // A browser's own policy can forbid pads. The game goes on without.
    return [];
  }
}
