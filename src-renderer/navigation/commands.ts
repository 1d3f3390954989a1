import {
  BookmarkPlus,
  BookOpen,
  ChartNoAxesColumn,
  CircleQuestionMark,
  Download,
  Flag,
  Flame,
  History,
  Hourglass,
  House,
  ImagePlus,
  Library,
  Lightbulb,
  Minus,
  Navigation,
  Pause,
  Pencil,
  Plus,
  Printer,
  Redo2,
  RotateCcw,
  Route,
  Save,
  Scan,
  Share2,
  Sparkles,
  Trophy,
  Undo2,
} from 'lucide-preact';
import { type CommandId, MENU_IDS, type Shortcut } from '#shared/commands/commands';
import { type TextKey, t } from '#shared/text/translate';
import type { Narrator } from '../activities/play/narrator';
import { Play } from '../activities/play/play';
import { loadRecords, Versus } from '../activities/versus/versus';
import { toggleFullScreen } from '../host/full-screen';
import type { Activity } from '../shell/activity';
import { type Command, type CommandGroup, groupsOf } from '../shell/commands';
import type { DialogId } from '../shell/panel-stack';
import type { BooleanSetting } from '../shell/preferences';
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
type Details<Context = CommandContext> = Partial<Omit<Command<Context>, 'id' | 'group'>>;
type SentContext = Services & Pick<CommandContext, 'narrator'>;

const ZOOM_STEP = 1.4;

/** Its label is the text `command.ID`, unless the details give another. */
export function command<Context = CommandContext>(
  id: CommandId,
  group: CommandGroup,
  details: Details<NoInfer<Context>>,
): Command<Context> {
  return { id, group, label: () => t(`command.${id}` as TextKey), ...details };
}

export function key(name: string, code = name): Shortcut {
  return { code, name };
}

export function letter(name: string): Shortcut {
  return key(name, `Key${name}`);
}

/** Ctrl with a letter, or Command on macOS. */
function ctrl(name: string): Shortcut {
  return { ...letter(name), mod: true };
}

/** A command that opens the dialog with the same id. */
function dialog(id: CommandId & DialogId, group: CommandGroup, details?: Details<Services>): Command<Services> {
  return command<Services>(id, group, { ...details, run: ({ panels }) => panels.open(id) });
}

/** A command that switches the setting with the same id. */
function setting(id: CommandId & BooleanSetting, group: CommandGroup, shortcut?: Shortcut): Command<Services> {
  const isOn: Details<Services>['isOn'] = ({ preferences }) => preferences.get(id);
  return command<Services>(id, group, { shortcut, toggle: true, isOn, run: ({ preferences }) => preferences.flip(id) });
}

/** A command that needs a maze: the one on the stage, or the editor's draft. */
function onMaze(id: CommandId, group: CommandGroup, details: Details): PageCommand {
  return command(id, group, { ...details, waitsForGame: true, applies: hasMaze });
}

function hasMaze({ director: { setup, modes }, editing }: CommandContext): boolean {
  return editing.isOpen || (setup.value !== undefined && modes.of(setup.value).sharesMaze);
}

function save(askForPath: boolean): Details['run'] {
  return ({ editing, files }) => editing.save(() => files.save(askForPath));
}

function zoomBy(factor: number): Details<Services> {
  return { repeats: true, run: (page) => zoomTarget(page).zoomBy(factor) };
}

function zoomTarget({ stage, board }: Services): NonNullable<Activity['zoomTarget']> {
  return stage.activity?.zoomTarget ?? board;
}

async function share({ editing, panels }: CommandContext): Promise<void> {
  if (!editing.isOpen || (await editing.publishForExport())) panels.open('share');
}

/** A race that is on the stage already goes on. */
function openVersus(page: CommandContext): Promise<boolean> {
  const { director, stage } = page;
  return director.load(
    () => loadRecords(page),
    (records) => stage.activityOf(Versus) ?? director.view(new Versus(page, records), { setup: undefined }),
  );
}

/** Opens Export on the maze on the stage, or the editor's draft. The format `pdf` makes a worksheet. */
export async function exportMaze(page: CommandContext, format?: string): Promise<void> {
  const { editing, director, assistance, panels } = page;
  const setup = (!editing.isOpen || (await editing.publishForExport())) && director.setup.value;
  if (!setup) return;
  // The dialog's preview shows the whole maze, which matters to a game in fog.
  await assistance.permit('picture', setup.id, () => panels.open('export', format ? { export: { format } } : {}));
}

const RESTART = { icon: RotateCcw, shortcut: letter('R') };
const UNDO = command<Services>('undo', 'moves', { icon: Undo2, shortcut: letter('U'), assists: true, repeats: true });
const WAIT = command<Services>('wait', 'moves', { icon: Hourglass, shortcut: key('.', 'Period') });
const ZOOMS = [
  command<Services>('zoomIn', 'zoom', { icon: Plus, shortcut: key('=', 'Equal'), ...zoomBy(ZOOM_STEP) }),
  command<Services>('zoomOut', 'zoom', { icon: Minus, shortcut: key('-', 'Minus'), ...zoomBy(1 / ZOOM_STEP) }),
  command<Services>('zoomFit', 'zoom', {
    icon: Scan,
    shortcut: key('0', 'Digit0'),
    waitsForGame: true,
    run: (page) => zoomTarget(page).toggleOverview(),
  }),
];
const HELP = [
  dialog('help', 'help', { icon: CircleQuestionMark, shortcut: key('/', 'Slash') }),
  command<SentContext>('describe', 'help', {
    shortcut: letter('O'),
    waitsForGame: true,
    applies: ({ stage }) => stage.activityOf(Play) !== undefined,
    run: ({ narrator }) => narrator.describe(),
  }),
];

/** The few commands that a sent page has, with the keys that they have in the game. */
export function commandsOfSentPage(): Command<SentContext>[] {
  return [command<Services>('restart', 'moves', RESTART), UNDO, WAIT, ...ZOOMS, setting('sound', 'window'), ...HELP];
}

/** Every command, with those that the modes bring, in the order of the menus. */
export function commandsWith(ofModes: readonly PageCommand[]): PageCommand[] {
  const aid = { assists: true, skipsIntro: true };
  const all = [
    dialog('newMaze', 'create', { icon: Sparkles, shortcut: letter('N') }),
    dialog('draw', 'create', { icon: Pencil }),
    dialog('fromPicture', 'create', { icon: ImagePlus }),
    onMaze('edit', 'create', {
      icon: Pencil,
      shortcut: letter('E'),
      assists: true,
      run: (page) => page.editing.toggle(),
    }),

    command('open', 'files', { shortcut: ctrl('O'), run: ({ files }) => files.open() }),
    dialog('recent', 'files'),
    onMaze('save', 'files', { icon: Save, shortcut: ctrl('S'), run: save(false) }),
    onMaze('saveAs', 'files', { icon: Download, shortcut: { ...ctrl('S'), shift: true }, run: save(true) }),
    dialog('library', 'files', { icon: Library, shortcut: letter('L') }),
    onMaze('keep', 'files', {
      icon: BookmarkPlus,
      shortcut: letter('K'),
      run: ({ editing, files }) => editing.save(() => files.keep()),
    }),

    command('share', 'send', { icon: Share2, shortcut: letter('X'), waitsForGame: true, run: share }),
    onMaze('print', 'send', { icon: Printer, run: (page) => exportMaze(page, 'pdf') }),
    onMaze('export', 'send', { icon: Printer, shortcut: ctrl('E'), run: (page) => exportMaze(page) }),
    dialog('book', 'send', { icon: BookOpen, shortcut: ctrl('P') }),

    dialog('backups', 'program'),
    dialog('settings', 'program', { shortcut: { ...key(',', 'Comma'), mod: true } }),
    command('quit', 'program', { shortcut: key('Esc', 'Escape'), run: ({ quit }) => quit() }),

    dialog('modes', 'modes', { icon: House, shortcut: letter('Z') }),
    dialog('continue', 'records', { icon: History, shortcut: letter('C') }),
    dialog('scores', 'records', { icon: Trophy, shortcut: letter('B'), waitsForGame: true }),
    dialog('players', 'records'),

    command('restart', 'moves', {
      ...RESTART,
      waitsForGame: true,
      applies: ({ director }) => director.canRestart,
      run: ({ director }) => director.restart(),
    }),
    command('nextMaze', 'moves', { icon: Sparkles, run: ({ director }) => director.startNext() }),
    // These have no `run`, since each activity that offers one of them has its own way to do it.
    UNDO,
    command('redo', 'moves', { icon: Redo2, shortcut: ctrl('Y'), repeats: true }),
    WAIT,
    command('pause', 'moves', { icon: Pause, shortcut: letter('P'), toggle: true, skipsIntro: true }),
    command('hint', 'aids', { ...aid, icon: Lightbulb, shortcut: letter('H') }),
    command('solvers', 'aids', { ...aid, icon: Route, shortcut: letter('V'), toggle: true }),
    command('autopilot', 'aids', { ...aid, icon: Navigation, shortcut: key('Home'), toggle: true }),
    command('analysis', 'study', { icon: ChartNoAxesColumn, shortcut: letter('I'), toggle: true, skipsIntro: true }),
    command('heatMap', 'study', { icon: Flame, shortcut: letter('J'), toggle: true, skipsIntro: true }),
    dialog('compare', 'study'),
    dialog('micromouse', 'study'),

    ...ZOOMS,
    setting('minimap', 'layers', letter('M')),
    setting('trail', 'layers', letter('T')),
    setting('ghost', 'layers', letter('G')),
    setting('animate', 'layers'),
    setting('sound', 'window'),
    command('fullScreen', 'window', { shortcut: key('F11'), run: ({ client }) => toggleFullScreen(client) }),

    dialog('search', 'help', { shortcut: ctrl('K') }),
    ...HELP,
    dialog('about', 'help'),

    ...ofModes,
    command('versus', 'modes', { icon: Flag, run: openVersus }),
    dialog('dailies', 'modes'),
  ];
  return MENU_IDS.flatMap((menu) => groupsOf(menu, all).flat());
}
