import type { LucideIcon } from 'lucide-preact';
import type { CommandId, Menu, Shortcut } from '#shared/commands/commands';
import type { Action } from './activity';
import type { Notices } from './notices';
import type { Stage } from './stage';

/** The groups of each menu, in order. A separator goes between two groups. */
const MENUS = {
  file: ['create', 'files', 'send', 'program'],
  play: ['modes', 'records'],
  game: ['moves', 'aids', 'study', 'levels'],
  view: ['zoom', 'layers', 'window'],
  help: ['help'],
} as const;

export type CommandGroup = (typeof MENUS)[keyof typeof MENUS][number];

/** Something that the player can ask for. Menus, buttons, keys and Help are all made from these. */
export interface Command<Context = never> {
  readonly id: CommandId;
  readonly label: () => string;
  readonly group: CommandGroup;
  /** For its buttons. */
  readonly icon?: LucideIcon;
  /** Its default key. */
  readonly shortcut?: Shortcut;
  /** Shown with a tick while it is on. */
  readonly toggle?: boolean;
  /** Using it makes the run assisted, which its button says beforehand. */
  readonly assists?: boolean;
  /** Holding its key runs it again and again. */
  readonly repeats?: boolean;
  /** It is meant for the game that the player asked for last, so it waits while that game is loading. */
  readonly waitsForGame?: boolean;
  /** It can be used while a new maze is still being shown, and then skips to the game first. */
  readonly skipsIntro?: boolean;
  /** An activity that has an action with this id is asked instead. Without `run`, the command applies only then. */
  readonly run?: (context: Context) => unknown;
  readonly applies?: (context: Context) => boolean;
  readonly isOn?: (context: Context) => boolean;
}

/** The commands, as keys, buttons and menus use them. */
export interface Commands {
  /** In the order of the menus. */
  readonly all: readonly Command[];
  get(id: CommandId): Command;
  isChecked(id: CommandId): boolean;
  isEnabled(id: CommandId): boolean;
  /** Never rejects: a failure becomes a notice. */
  run(id: CommandId): Promise<void>;
}

/** Its label, without the dots that say in a menu that it opens a dialog. */
export function nameOfCommand({ label }: Pick<Command, 'label'>): string {
  return label().replace('…', '');
}

export function groupsOf<C extends Command>(menu: Menu['id'], commands: readonly C[]): C[][] {
  return MENUS[menu].map((group) => commands.filter((command) => command.group === group));
}

export class CommandRunner<Context extends { readonly stage: Stage; readonly notices: Notices }> implements Commands {
  constructor(
    readonly all: readonly Command<Context>[],
    private readonly context: Context,
  ) {}

  get(id: CommandId): Command<Context> {
    return this.all.find((command) => command.id === id) as Command<Context>;
  }

  isChecked(id: CommandId): boolean {
    return this.actionOf(id)?.isOn?.() ?? false;
  }

  isEnabled(id: CommandId): boolean {
    if (this.context.stage.activity?.isLocked && id !== 'quit') return false;
    const action = this.actionOf(id);
    return action
      ? (action.applies?.() ?? true)
      : Boolean(this.get(id).skipsIntro && this.context.stage.activity?.skip);
  }

  async run(id: CommandId): Promise<void> {
    const { stage, notices } = this.context;
    try {
      const { run, waitsForGame = !run, skipsIntro } = this.get(id);
      if (waitsForGame && stage.isLoading && !(await stage.loaded())) return;
      if (skipsIntro) stage.activity?.skip?.();
      if (this.isEnabled(id)) await this.actionOf(id)?.run();
    } catch (error) {
      notices.report(error);
    }
  }

  private actionOf(id: CommandId): Action | undefined {
    const { context } = this;
    const { run, applies = () => true, isOn = () => false } = this.get(id);
    const fallback = run && { run: () => run(context), applies: () => applies(context), isOn: () => isOn(context) };
    return context.stage.activity?.actions?.[id] ?? fallback;
  }
}
