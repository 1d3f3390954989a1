import { LEVELS, type Level, type LevelNumber } from '../game/levels';
import type labels from '../text/en/command';
import { t } from '../text/translate';

type NamedCommandId = Exclude<keyof typeof labels, 'level'>;
export type CommandId = NamedCommandId | `level${LevelNumber}`;

export interface Shortcut {
  /** A key's position (`KeyboardEvent.code`), so that it works on any layout. */
  readonly code: string;
  /** Its name for people, which is also its name in an Electron accelerator. */
  readonly name: string;
  /** Ctrl, or Command on macOS. */
  readonly mod?: boolean;
  readonly shift?: boolean;
}

export type KeyBindings = Readonly<Record<string, Shortcut | null>>;

export function shortcutOf(
  { id, shortcut }: Pick<Command, 'shortcut'> & { readonly id: string },
  keys: KeyBindings,
): Shortcut | undefined {
  return Object.hasOwn(keys, id) ? (keys[id] ?? undefined) : shortcut;
}

/** Command with one of these selects all, copies, hides, minimises, quits, pastes, closes or cuts in every program. */
export function isKeptByMacOs({ code, mod, shift }: Shortcut): boolean {
  return mod === true && !shift && /^Key[ACHMQVWX]$/.test(code);
}

export interface Command {
  readonly id: CommandId;
  readonly label: () => string;
  readonly shortcut?: Shortcut;
  /** Shown with a tick while it is on. */
  readonly toggle?: boolean;
  /** Using it makes the run assisted, which its button says beforehand. */
  readonly assists?: boolean;
}

export interface Menu {
  readonly id: 'file' | 'play' | 'game' | 'view' | 'help';
  /** Separators go between the groups. */
  readonly groups: readonly (readonly Command[])[];
}

/** What the menus cannot know by themselves. */
export interface CommandStates {
  readonly checked: readonly CommandId[];
  readonly disabled: readonly CommandId[];
}

const key = (name: string, code = name): Shortcut => ({ code, name });
const letter = (name: string, modifiers: Partial<Shortcut> = {}): Shortcut => ({
  code: `Key${name}`,
  name,
  ...modifiers,
});

function action(id: NamedCommandId, shortcut?: Shortcut): Command {
  return { id, label: () => t(`command.${id}`), shortcut };
}

function toggle(id: NamedCommandId, shortcut?: Shortcut): Command {
  return { ...action(id, shortcut), toggle: true };
}

function assisting(command: Command): Command {
  return { ...command, assists: true };
}

function levelCommand({ number, width, height }: Level): Command {
  const label = (): string => t('command.level', { level: number, width, height });
  return { id: `level${number}`, label, shortcut: key(`F${number}`) };
}

export const LEVEL_COMMANDS: readonly Command[] = LEVELS.map(levelCommand);

/** The one table behind the native menu, the in-page menu, the keys and the Help page. */
export const MENUS: readonly Menu[] = [
  {
    id: 'file',
    groups: [
      [action('newMaze', letter('N')), action('draw'), assisting(action('edit', letter('E')))],
      [
        action('open', letter('O', { mod: true })),
        action('recent'),
        action('save', letter('S', { mod: true })),
        action('saveAs', letter('S', { mod: true, shift: true })),
        action('library', letter('L')),
        action('keep', letter('K')),
      ],
      [
        action('share', letter('X')),
        action('export', letter('E', { mod: true })),
        action('book', letter('P', { mod: true })),
      ],
      [
        action('backups'),
        action('settings', { code: 'Comma', name: ',', mod: true }),
        action('quit', key('Esc', 'Escape')),
      ],
    ],
  },
  {
    id: 'play',
    groups: [
      [
        action('modes', letter('Z')),
        action('puzzles'),
        action('expedition'),
        action('daily', letter('Y')),
        action('dailies'),
      ],
      [action('continue', letter('C')), action('scores', letter('B')), action('players')],
    ],
  },
  {
    id: 'game',
    groups: [
      [
        action('restart', letter('R')),
        action('nextMaze'),
        assisting(action('undo', letter('U'))),
        action('redo', letter('Y', { mod: true })),
        action('wait', key('.', 'Period')),
        toggle('pause', letter('P')),
      ],
      [
        assisting(action('hint', letter('H'))),
        assisting(toggle('solvers', letter('V'))),
        assisting(toggle('autopilot', key('Home'))),
        toggle('monsters', key('F10')),
        toggle('fog'),
      ],
      [toggle('analysis', letter('I')), toggle('heatMap', letter('J')), action('making')],
      LEVEL_COMMANDS,
    ],
  },
  {
    id: 'view',
    groups: [
      [
        action('zoomIn', key('=', 'Equal')),
        action('zoomOut', key('-', 'Minus')),
        action('zoomFit', key('0', 'Digit0')),
      ],
      [toggle('minimap', letter('M')), toggle('trail', letter('T')), toggle('ghost', letter('G')), toggle('animate')],
      [toggle('sound'), action('fullScreen', key('F11'))],
    ],
  },
  {
    id: 'help',
    groups: [[action('help', { code: 'Slash', name: '/' }), action('describe', letter('O')), action('about')]],
  },
];

export const COMMANDS: readonly Command[] = MENUS.flatMap((menu) => menu.groups.flat());

export function describeShortcut({ name, mod, shift }: Shortcut, mac: boolean): string {
  if (mac) return `${shift ? '⇧' : ''}${mod ? '⌘' : ''}${name}`;
  return `${mod ? 'Ctrl+' : ''}${shift ? 'Shift+' : ''}${name}`;
}
