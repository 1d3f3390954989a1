import type { ReadonlySignal } from '@preact/signals';
import type { CommandId } from '#shared/commands/commands';
import type { Arrow, Steering } from '#shared/game/steering';
import type { RunStatus } from '#shared/game/step';
import type { Spot } from '#shared/grid/geometry';
import type { Position } from '#shared/pieces/position';
import type { Controller } from '#shared/versus/controllers';

/**
 * How an arrow was pressed: alone, to pass a wall, or to run to the next junction. `steer` comes from rolling a thumb
 * between directions. It walks, but never into danger.
 */
export type Gait = 'walk' | 'pass' | 'dash' | 'steer';

/** The codes with which `pressKey` is told to go ahead. The pad's A button arrives as Space. */
export const CONFIRM_KEYS = ['Space', 'Enter', 'NumpadEnter'];

/** The window has lost the focus, or a dialog has taken it. */
export type Interruption = 'blur' | 'dialog';

/** What the bar at the top shows of a run. */
export interface Readout {
  readonly position: ReadonlySignal<Position>;
  readonly status: ReadonlySignal<RunStatus>;
  readonly paused: ReadonlySignal<boolean>;
  /** In milliseconds. */
  readonly time: number;
}

/** What a press on the board draws with, in place of a click or a pan. */
export interface DragReceiver {
  press(spot: Spot): void;
  moveTo(spot: Spot): void;
  lift(): void;
  /** The press was the beginning of a pinch. */
  abandon(): void;
}

/** A gamepad's buttons by their Xbox names, and the four tilts of its right stick. */
export type PadButton =
  'a' | 'b' | 'x' | 'y' | 'lb' | 'rb' | 'select' | 'start' | 'l3' | 'r3' | `tilt${'Up' | 'Right' | 'Down' | 'Left'}`;

/** Takes the input of several people, and is told whose each press is. A held key does not repeat. */
export interface ControllerReceiver {
  press(controller: Controller, control: Arrow | PadButton, gait: Gait): void;
  release(controller: Controller, arrow: Arrow): void;
  /** The indices of the gamepads that are connected now. */
  keepPads(connected: readonly number[]): void;
}

/** What a command does in one activity. The functions read signals, so menus and buttons follow them. */
export interface Action {
  run(): unknown;
  /** Without it, the action always applies. */
  applies?(): boolean;
  isOn?(): boolean;
}

export type Actions = Readonly<Partial<Record<CommandId, Action>>>;

/** Whatever has the board at the moment: a maze being made, a game, a replay. */
export interface Activity {
  readonly readout?: Readout;
  /** Whether a held arrow repeats, as the keyboard repeats it. */
  readonly repeatsArrows?: boolean;
  /** Says whether it takes more arrows than the plain four. */
  readonly steering?: Pick<Steering, 'hasDiagonals' | 'hasStairs'>;
  readonly isOnStairs?: boolean;
  /** Set for what is shown while the game waits behind it. */
  readonly coversGame?: boolean;
  /** Set for a small child's game. No command applies but Quit, which closing the window uses, and the pad stays on it. */
  readonly isLocked?: boolean;
  /** The commands that it carries out itself. */
  readonly actions?: Actions;
  /** Set while the zoom commands should move something other than the board. */
  readonly zoomTarget?: { zoomBy(factor: number): void; toggleOverview(): void };
  readonly dragReceiver?: DragReceiver;
  /** Gets the racers' keys and each gamepad by itself. Of the commands' plain keys, only Pause and Full screen work. */
  readonly controllers?: ControllerReceiver;
  /** Puts its scene on the board. */
  start(): void;
  stop(): void;
  /** Returns whether it needs another frame. */
  tick(now: number, elapsed: number): boolean;
  /** Only an intro has it: any key or click ends the intro. Returns whether that happened. */
  skip?(): boolean;
  pressArrow?(arrow: Arrow, gait: Gait): void;
  releaseArrow?(arrow: Arrow): void;
  /** While the key for looking ahead is held, an arrow shows its move instead of making it. */
  lookAhead?(isHeld: boolean): void;
  /** A key that is no command, by its position. Returns whether it was taken. */
  pressKey?(code: string): boolean;
  /** Esc or the pad's B. Returns whether there was something to cancel. */
  cancel?(): boolean;
  /** The pad's shoulder buttons. Without it, they undo and redo. */
  cycle?(way: 1 | -1): void;
  /** The pads as they are, each time that they are read. */
  watchPads?(pads: readonly { readonly buttons: readonly { readonly pressed: boolean }[] }[]): void;
  /** Undefined once the cursor has left the board. */
  hover?(spot: Spot | undefined): void;
  /** `sawTip` tells whether the cursor's tooltip was visible. It is false for a finger. */
  click?(spot: Spot, sawTip: boolean): void;
  /**
   * What a drag from that spot would move in place of the view, if anything. Asking changes nothing. `slack` is the
   * pointer's inaccuracy, in cells.
   */
  grab?(spot: Spot, slack: number): DragReceiver | undefined;
  /** Returns false if nothing is moving by itself. The wheel then zooms. */
  changeSpeed?(factor: number): boolean;
  interrupt?(cause: Interruption): void;
  /** The dialog has closed. */
  onDialogClosed?(): void;
}
