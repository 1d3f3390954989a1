import type { Notices } from '#renderer/shell/notices';
import { t } from '#shared/text/translate';
import type { PadControls } from './pad-controls';

/** Pad buttons send no events. A timer polls them, because requesting frames would redraw the board. */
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
    for (const type of ['gamepadconnected', 'gamepaddisconnected']) addEventListener(type, () => this.onPadsChanged());
    this.onPadsChanged();
  }

  private onPadsChanged(): void {
    const pads = connectedPads();
    clearInterval(this.timer);
    // Ignore the press that made the browser reveal the pad.
    this.controls.mute();
    if (pads.some(isStandard)) {
      this.controls.markInUse();
      this.timer = setInterval(() => this.poll(), POLL_MS);
      this.poll();
    } else {
      this.controls.update([], performance.now());
      if (pads.length > 0) this.sayOnce('unknown');
    }
  }

  private poll(): void {
    // While another window has the focus, the pad's input is meant for that window.
    if (!document.hasFocus()) this.controls.mute();
    this.controls.update(connectedPads().filter(isStandard), performance.now());
    // A race says what the buttons do in it.
    if (!this.controls.arePadsSeparate) this.sayOnce('found');
  }

  /** This never replaces another notice. */
  private sayOnce(message: 'found' | 'unknown'): void {
    if (this.said.has(message) || this.notices.current.peek()) return;
    this.said.add(message);
    this.notices.inform(t(`pad.${message}`, { help: t('command.help') }));
  }
}

function isStandard({ mapping }: Gamepad): boolean {
  return mapping === 'standard';
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    // A browser's policy can forbid access to gamepads.
    return [];
  }
}
