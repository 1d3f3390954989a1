import { type CommandId, MENU_IDS, type Shortcut } from '#shared/commands/commands';
import type { TextKey } from '#shared/text/translate';
import { t } from '#shared/text/translate';
import type { Narrator } from '../activities/play/narrator';
import { Play } from '../activities/play/play';
import { toggleFullScreen } from '../host/full-screen';
import type { Activity } from '../shell/activity';
import { type Command, type CommandGroup, groupsOf } from '../shell/commands';
import type { DialogId } from '../shell/panel-stack';
import type { Switch } from '../shell/preferences';
import type { Services } from '../shell/services';
import type { Director } from './director';
import type { EditorNavigation } from './editor-navigation';
import type { FileCommands } from './file-commands';

/** What a command can act on. */
export interface CommandContext extends Services {
  readonly director: Director;
  readonly editing: EditorNavigation;
  readonly files: FileCommands;
  readonly narrator: Narrator;
  quit(): unknown;
}

export type PageCommand = Command<CommandContext>;
type Details = Partial<Omit<PageCommand, 'id' | 'group'>>;

const ZOOM_STEP = 1.4;

/** Its label is the text `command.ID`, unless the details give another. */
export function command(id: CommandId, group: CommandGroup, details: Details): PageCommand {
  return { id, group, label: () => t(`command.${id}` as TextKey), ...details };
}

export function key(name: string, code = name): Shortcut {
  return { code, name };
}

export function letter(name: string, modifiers: Partial<Shortcut> = {}): Shortcut {
  return { code: `Key${name}`, name, ...modifiers };
}

/** A command that opens the dialog with the same id. */
function dialog(id: CommandId & DialogId, group: CommandGroup, shortcut?: Shortcut): PageCommand {
  return command(id, group, { shortcut, run: ({ panels }) => panels.open(id) });
}

/** A command that switches the setting with the same id. */
function setting(id: CommandId & Switch, group: CommandGroup, shortcut?: Shortcut): PageCommand {
  const isOn: Details['isOn'] = ({ preferences }) => preferences.get(id);
  return command(id, group, { shortcut, toggle: true, isOn, run: ({ preferences }) => preferences.flip(id) });
}

/** For a command that takes the maze on the stage, or the editor's draft. */
function onMaze(shortcut: Shortcut, run: Details['run']): Details {
  const applies: Details['applies'] = ({ director: { setup, modes }, editing }) =>
    editing.isOpen || (setup.value !== undefined && modes.of(setup.value).sharesMaze);
  return { shortcut, run, applies, waitsForGame: true };
}

function zoomTarget({ stage, board }: CommandContext): NonNullable<Activity['zoomTarget']> {
  return stage.activity?.zoomTarget ?? board;
}

async function share({ editing, panels }: CommandContext): Promise<void> {
  if (!editing.isOpen || (await editing.handOut())) panels.open('share');
}

/** Opens Export on the maze on the stage, or the editor's draft. The format `pdf` makes a worksheet. */
export async function exportMaze(page: CommandContext, format?: string): Promise<void> {
  const { editing, director, assistance, panels } = page;
  const setup = (!editing.isOpen || (await editing.handOut())) && director.setup.value;
  if (!setup) return;
  // The dialog's preview shows the whole maze, which matters to a game in fog.
  await assistance.permit('picture', setup.id, () => {
    panels.open('export', format ? { export: { format } } : {});
    return true;
  });
}

/** Every command, with those that the modes bring, in the order of the menus. */
export function commandsWith(ofModes: readonly PageCommand[]): PageCommand[] {
  const all = [
    dialog('newMaze', 'create', letter('N')),
    dialog('draw', 'create'),
    command('edit', 'create', { ...onMaze(letter('E'), ({ editing }) => editing.toggle()), assists: true }),

    command('open', 'files', { shortcut: letter('O', { mod: true }), run: ({ files }) => files.open() }),
    dialog('recent', 'files'),
    command(
      'save',
      'files',
      onMaze(letter('S', { mod: true }), ({ editing, files }) => editing.save(() => files.save(false))),
    ),
    command(
      'saveAs',
      'files',
      onMaze(letter('S', { mod: true, shift: true }), ({ editing, files }) => editing.save(() => files.save(true))),
    ),
    dialog('library', 'files', letter('L')),
    command(
      'keep',
      'files',
      onMaze(letter('K'), ({ editing, files }) => editing.save(() => files.keep())),
    ),

    command('share', 'send', { shortcut: letter('X'), waitsForGame: true, run: share }),
    command(
      'export',
      'send',
      onMaze(letter('E', { mod: true }), (page) => exportMaze(page)),
    ),
    dialog('book', 'send', letter('P', { mod: true })),

    dialog('backups', 'program'),
    dialog('settings', 'program', { ...key(',', 'Comma'), mod: true }),
    command('quit', 'program', { shortcut: key('Esc', 'Escape'), run: ({ quit }) => quit() }),

    dialog('modes', 'modes', letter('Z')),
    dialog('continue', 'records', letter('C')),
    { ...dialog('scores', 'records', letter('B')), waitsForGame: true },
    dialog('players', 'records'),

    command('restart', 'moves', {
      shortcut: letter('R'),
      waitsForGame: true,
      applies: ({ director }) => director.canRestart,
      run: ({ director }) => director.restart(),
    }),
    command('nextMaze', 'moves', { run: ({ director }) => director.startNext() }),
    // These have no `run`, since each activity that offers one of them has its own way to do it.
    command('undo', 'moves', { shortcut: letter('U'), assists: true, repeats: true }),
    command('redo', 'moves', { shortcut: letter('Y', { mod: true }), repeats: true }),
    command('wait', 'moves', { shortcut: key('.', 'Period') }),
    command('pause', 'moves', { shortcut: letter('P'), toggle: true, skipsIntro: true }),
    command('hint', 'aids', { shortcut: letter('H'), assists: true, skipsIntro: true }),
    command('solvers', 'aids', { shortcut: letter('V'), toggle: true, assists: true, skipsIntro: true }),
    command('autopilot', 'aids', { shortcut: key('Home'), toggle: true, assists: true, skipsIntro: true }),
    command('analysis', 'study', { shortcut: letter('I'), toggle: true, skipsIntro: true }),
    command('heatMap', 'study', { shortcut: letter('J'), toggle: true, skipsIntro: true }),

    command('zoomIn', 'zoom', {
      shortcut: key('=', 'Equal'),
      repeats: true,
      run: (page) => zoomTarget(page).zoomBy(ZOOM_STEP),
    }),
    command('zoomOut', 'zoom', {
      shortcut: key('-', 'Minus'),
      repeats: true,
      run: (page) => zoomTarget(page).zoomBy(1 / ZOOM_STEP),
    }),
    command('zoomFit', 'zoom', {
      shortcut: key('0', 'Digit0'),
      waitsForGame: true,
      run: (page) => zoomTarget(page).toggleOverview(),
    }),
    setting('minimap', 'layers', letter('M')),
    setting('trail', 'layers', letter('T')),
    setting('ghost', 'layers', letter('G')),
    setting('animate', 'layers'),
    setting('sound', 'window'),
    command('fullScreen', 'window', { shortcut: key('F11'), run: ({ client }) => toggleFullScreen(client) }),

    dialog('search', 'help', letter('K', { mod: true })),
    dialog('help', 'help', key('/', 'Slash')),
    command('describe', 'help', {
      shortcut: letter('O'),
      waitsForGame: true,
      applies: ({ stage }) => stage.activityOf(Play) !== undefined,
      run: ({ narrator }) => narrator.describe(),
    }),
    dialog('about', 'help'),

    ...ofModes,
    dialog('dailies', 'modes'),
  ];
  return MENU_IDS.flatMap((menu) => groupsOf(menu, all).flat());
}
