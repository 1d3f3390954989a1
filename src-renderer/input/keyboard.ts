import type { Command } from '../../src-shared/commands/commands';
import type { Actions } from '../app/actions';
import type { Gait } from '../app/activity';
import type { Services } from '../app/services';
import { Screening } from '../show/screening';
import { commandOf, directionOf, IS_MAC } from './key-map';

const MODIFIER_KEYS = ['Shift', 'Control', 'Alt', 'Meta', 'Tab'];
const REPEATABLE = ['zoomIn', 'zoomOut', 'undo'];

/** Turns keys into arrows for the activity, and into commands. */
export class Keyboard {
  constructor(
    private readonly services: Services,
    private readonly actions: Actions,
  ) {}

  listen(): void {
    addEventListener('keydown', (event) => event.defaultPrevented || event.isComposing || this.onKeyDown(event));
    addEventListener('keyup', (event) => {
      const direction = directionOf(event, this.services.preferences.get('keys'));
      if (direction !== undefined) this.services.stage.activity?.releaseArrow?.(direction);
    });
  }

  private onKeyDown(event: KeyboardEvent): void {
    const { stage, panels } = this.services;
    if (event.key === 'Escape') {
      event.preventDefault();
      // A held Esc must not close the panel and then quit.
      if (!event.repeat && !panels.closeTopmost() && !stage.activity?.skip?.()) void this.actions.run('quit');
      return;
    }
    const command = commandOf(event, this.services.preferences.get('keys'));
    const direction = directionOf(event, this.services.preferences.get('keys'));
    if (this.panelWantsKeys(event)) {
      if (command && worksInPanels(command)) this.run(command, event);
    } else if (direction !== undefined && !command?.shortcut?.mod && !event.metaKey) {
      event.preventDefault();
      if (event.repeat && !stage.activity?.repeatsArrows) return;
      stage.activity?.skip?.();
      stage.activity?.pressArrow?.(direction, gaitOf(event));
    } else if (event.key === ' ' && !isControl(event.target) && stage.activityOf(Screening)) {
      if (!event.repeat) void this.actions.run('pause');
    } else {
      const asksForAnother = command?.id.startsWith('level');
      if (!event.repeat && !asksForAnother && !MODIFIER_KEYS.includes(event.key)) stage.activity?.skip?.();
      if (command) this.run(command, event);
    }
  }

  private run({ id, shortcut }: Command, event: KeyboardEvent): void {
    // There the native menu owns these keys.
    if (shortcut?.mod && IS_MAC && this.services.client.host === 'electron') return;
    event.preventDefault();
    if (!event.repeat || REPEATABLE.includes(id)) void this.actions.run(id);
  }

  private panelWantsKeys({ target }: KeyboardEvent): boolean {
    const fields = 'input:not([type=checkbox]), select, textarea, [role=menu]';
    const inField = target instanceof Element && target.closest(fields) !== null;
    return inField || this.services.panels.dialog.value !== undefined;
  }
}

function worksInPanels({ shortcut }: Command): boolean {
  return shortcut !== undefined && (shortcut.mod === true || /^F\d+$/.test(shortcut.code));
}

function gaitOf({ shiftKey, ctrlKey, altKey }: KeyboardEvent): Gait {
  if (IS_MAC ? altKey : ctrlKey) return 'dash';
  return shiftKey ? 'pass' : 'walk';
}

function isControl(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest('button, input') !== null;
}
