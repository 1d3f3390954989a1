import { effect, untracked } from '@preact/signals';
import type { FrameLoop } from '../board/frame-loop';
import { Keyboard } from '../input/keyboard';
import { Ownership } from '../input/ownership';
import { Pointer } from '../input/pointer';
import type { Commands } from '../shell/commands';
import type { Services } from '../shell/services';

/** Gives the activity on the stage its frames, the keys and the pointer. */
export function connectBoard(
  services: Services,
  commands: Commands,
  frames: FrameLoop,
  boardHost: HTMLElement,
): { ownership: Ownership; pointer: Pointer } {
  const { stage, board } = services;
  const ownership = new Ownership(services);
  ownership.listen();
  const pointer = new Pointer(services, ownership);
  frames.add((now, elapsed) => stage.live?.tick(now, elapsed) ?? false);
  frames.add((_, elapsed) => pointer.tick(elapsed));
  frames.add((_, elapsed) => board.draw(elapsed));
  new Keyboard(services, commands, ownership).listen();
  // A screen reader passes the arrow keys on only while the board has the focus.
  boardHost.tabIndex = 0;
  boardHost.focus();
  return { ownership, pointer };
}

/** Interrupts the activity while the window has lost the focus or a dialog is open. */
export function followAttention({ stage, panels, board, client }: Services): void {
  const leave = (): void => stage.setInterrupted('blur', true);
  addEventListener('blur', leave);
  addEventListener('pagehide', leave);
  document.addEventListener('visibilitychange', () => document.hidden && leave());
  client.on('app.suspended', leave);
  board.onContextLost = leave;
  for (const type of ['focus', 'keydown', 'pointerdown']) {
    addEventListener(type, () => stage.setInterrupted('blur', false), { capture: type !== 'focus' });
  }
  effect(() => {
    const open = panels.dialog.value !== undefined;
    untracked(() => stage.setInterrupted('dialog', open));
  });
}
