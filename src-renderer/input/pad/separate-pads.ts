import type { ControllerReceiver } from '#renderer/shell/activity';
import { PadReader, type PadState } from './pad-reader';
import { FOUR_WAYS } from './stick';

export type NumberedPad = PadState & Pick<Gamepad, 'index'>;

/** Reads each pad by itself, for an activity in which each belongs to another person. */
export class SeparatePads {
  private readonly readers = new Map<number, PadReader>();
  private receiver: ControllerReceiver | undefined;

  /** While `isMuted`, the presses are meant for a panel or another window. */
  update(pads: readonly NumberedPad[], receiver: ControllerReceiver | undefined, isMuted: boolean, now: number): void {
    // The press that began the activity is not its first input.
    const ignoresHeld = isMuted || receiver !== this.receiver;
    const connected = pads.map(({ index }) => index);
    this.receiver = receiver;
    for (const index of this.readers.keys()) if (!connected.includes(index)) this.readers.delete(index);
    receiver?.keepPads(connected);
    for (const pad of pads) {
      const reader = this.readerOf(pad.index, now);
      if (ignoresHeld) reader.mute();
      const { released, pressed } = reader.read([pad], FOUR_WAYS, now);
      for (const control of released) if (typeof control === 'number') receiver?.release(pad.index, control);
      for (const { control, repeats, gait } of pressed) if (repeats === 0) receiver?.press(pad.index, control, gait);
    }
  }

  private readerOf(index: number, now: number): PadReader {
    let reader = this.readers.get(index);
    if (!reader) {
      reader = new PadReader();
      // A reader ignores what is down at its first reading. Here the press that reveals a pad must count, to join.
      reader.read([], FOUR_WAYS, now);
      this.readers.set(index, reader);
    }
    return reader;
  }
}
