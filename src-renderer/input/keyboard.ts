import { Arrow } from '#shared/game/steering';
import { racerKeyOf } from '#shared/versus/controllers';
import { leaveFullScreen } from '../host/full-screen';
import type { Gait } from '../shell/activity';
import type { Command, Commands } from '../shell/commands';
import type { Services } from '../shell/services';
import { Viewer } from '../shell/viewer';
import { arrowOfKey, commandOf, IS_MAC } from './key-map';
import type { Ownership } from './ownership';

const MODIFIER_KEYS = ['Shift', 'Control', 'Alt', 'Meta', 'Tab'];
/** By position, beside the WASD keys. */
const LOOK_KEY = 'KeyQ';

/** Turns keys into arrows for the activity, and into commands. */
export class Keyboard {
  constructor(
    private readonly services: Services,
    private readonly commands: Commands,
    private readonly ownership: Ownership,
  ) {}

  listen(): void {
    addEventListener('keydown', (event) => event.defaultPrevented || event.isComposing || this.onKeyDown(event));
    addEventListener('keyup', (event) => {
      const { activity } = this.services.stage;
      const arrow = arrowOfKey(event, this.services.preferences.get('keys'), this.commands.all, activity?.steering);
      if (arrow !== undefined) activity?.releaseArrow?.(arrow);
      const racerKey = racerKeyOf(event.code);
      if (racerKey) activity?.controllers?.release(racerKey.keys, racerKey.arrow);
      if (event.code === LOOK_KEY) activity?.lookAhead?.(false);
    });
  }

  private onKeyDown(event: KeyboardEvent): void {
    const { notices, preferences } = this.services;
    if (event.key === 'Escape') {
      event.preventDefault();
      // A held Esc must not close the panel and then quit.
      if (!event.repeat) void this.escape();
      return;
    }
    const owner = this.ownership.ownerOf(event);
    const command = commandOf(event, preferences.get('keys'), this.commands.all);
    if (owner === 'board') {
      if (this.pressForRacers(event, command)) event.preventDefault();
      else this.pressOnBoard(event, command);
    } else if (owner === 'question') {
      event.preventDefault();
      if (!event.repeat) notices.accept();
    } else if (owner === 'panel' && command && worksInPanels(command)) {
      this.run(command, event);
    }
  }

  /** Returns whether the key was taken. With several hands on the keyboard, a slip must not run a command. */
  private pressForRacers({ code, repeat, metaKey }: KeyboardEvent, command: Command | undefined): boolean {
    const controllers = this.services.stage.activity?.controllers;
    if (!controllers || metaKey) return false;
    const key = racerKeyOf(code);
    if (key && !repeat) controllers.press(key.keys, key.arrow, 'walk');
    if (key) return true;
    return command !== undefined && !command.shortcut?.mod && command.id !== 'pause' && command.id !== 'fullScreen';
  }

  private pressOnBoard(event: KeyboardEvent, command: Command | undefined): void {
    const { stage, notices, preferences } = this.services;
    const arrow = arrowOfKey(event, preferences.get('keys'), this.commands.all, stage.activity?.steering);
    if (arrow !== undefined && !command?.shortcut?.mod && !event.metaKey) {
      event.preventDefault();
      if (event.repeat && !stage.live?.repeatsArrows) return;
      notices.decline();
      this.ownership.restoreFocus();
      stage.live?.skip?.();
      stage.live?.pressArrow?.(arrow, gaitOf(event));
    } else if (!command && !event.repeat && stage.live?.pressKey?.(event.code)) {
      event.preventDefault();
    } else if (!command && event.code === LOOK_KEY && !event.metaKey && stage.live?.lookAhead) {
      if (!event.repeat) stage.live.lookAhead(true);
    } else if (event.key === ' ' && stage.activityOf(Viewer)) {
      if (!event.repeat) void this.commands.run('pause');
    } else if (event.key === ' ' && this.commands.isEnabled('wait')) {
      if (!event.repeat) void this.commands.run('wait');
    } else if (event.key === ' ' && stage.live?.isOnStairs) {
      if (!event.repeat) stage.live.pressArrow?.(Arrow.Stairs, 'walk');
    } else {
      const choosesLevel = command?.group === 'levels';
      if (!event.repeat && !choosesLevel && !MODIFIER_KEYS.includes(event.key)) stage.live?.skip?.();
      if (command) this.run(command, event);
    }
  }

  private async escape(): Promise<void> {
    const { stage, panels, client } = this.services;
    if (panels.closeTopmost() || stage.cancelLoading() || stage.activity?.skip?.() || stage.activity?.cancel?.())
      return;
    // A sent page cannot quit.
    if (!(await leaveFullScreen(client)) && this.commands.all.some(({ id }) => id === 'quit'))
      await this.commands.run('quit');
  }

  private run({ id, shortcut, repeats }: Command, event: KeyboardEvent): void {
    // In Electron on macOS, the native menu handles these keys.
    if (shortcut?.mod && IS_MAC && this.services.client.host === 'electron') return;
    event.preventDefault();
    if (!event.repeat || repeats) void this.commands.run(id);
  }
}

function worksInPanels({ id, shortcut }: Command): boolean {
  // A text field has an undo of its own.
  return (
    shortcut !== undefined && id !== 'undo' && id !== 'redo' && (shortcut.mod === true || /^F\d+$/.test(shortcut.code))
  );
}

function gaitOf({ shiftKey, ctrlKey, altKey }: KeyboardEvent): Gait {
  if (IS_MAC ? altKey : ctrlKey) return 'dash';
  return shiftKey ? 'pass' : 'walk';
}
