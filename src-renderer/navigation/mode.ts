import type { JobId, PlayerId } from '#shared/game/ids';
import type { SavedSession } from '#shared/ipc/records';
import { MAX_SEED_LENGTH } from '#shared/maze/limits';
import { type ModeId, PLAIN_TERMS, type Terms } from '#shared/modes/registry';
import { UserError } from '#shared/text/user-error';
import type { Autosaver } from '../activities/play/autosaver';
import type { Game } from '../activities/play/game';
import type { Setup } from '../activities/play/setup';
import type { Activity } from '../shell/activity';
import type { BooleanSetting } from '../shell/preferences';
import type { Services } from '../shell/services';

/** A game of any mode, as navigation sees it. `Play` has all of this. */
export interface ModeGame extends Activity {
  readonly setup: Setup;
  readonly player: PlayerId;
  /** The run of `player`. A mode with several runs keeps the others to itself. */
  readonly game: Game;
  readonly isUnderWay: boolean;
  readonly autosaver?: Autosaver;
  unpause(): void;
  /** The player has restarted that game, and this is the new try. */
  replace(last: ModeGame): void;
  /** The player has changed a setting that the game may apply to itself. */
  followSetting?(name: BooleanSetting, on: boolean): void;
}

/** A game that can be asked for. `Director.start` takes it. */
export interface GameRequest {
  /** What the progress card says while it loads. */
  readonly label?: string;
  /** Set where the same request always gives the same maze. An unfinished game on that maze is then resumed. */
  readonly isRepeatable?: boolean;
  /** What Next maze asks for afterwards. */
  readonly next?: () => GameRequest;
  fetch(job: JobId): Promise<NewGame>;
}

export interface NewGame {
  readonly setup: Setup;
  /** Makes what is shown before the game, which calls `done` when the game should begin. */
  readonly intro?: (done: () => void) => Activity;
  /** Opens in front of the game at once. */
  readonly viewer?: Activity;
  readonly warning?: string;
}

/** What navigation needs of a mode. `PageMode` adds what the panels need. */
export interface GameMode<S extends Setup = Setup> {
  readonly id: ModeId;
  /** Whether a game has one maze that the player may save, export, keep and edit. */
  readonly sharesMaze: boolean;
  /** Creates a game, or resumes the saved one. `wasSeen` is set if the player has just watched the maze being made. */
  play(services: Services, setup: S, from: { readonly saved?: SavedSession; readonly wasSeen?: boolean }): ModeGame;
  /** Fetches what else a saved game needs before it can be resumed. */
  complete?(services: Services, job: JobId, setup: Setup<S['terms']>): Promise<S>;
  /** What the program should start on, in place of the player's last game. */
  requestAtStart?(services: Services): GameRequest | undefined;
  /** What Next maze asks for after that game. Undefined leaves it as it was. */
  nextAfter?(services: Services, terms: S['terms']): (() => GameRequest) | undefined;
  /** The code by which others can play that game. Without one, the game is shared by its maze. */
  codeOf?(terms: S['terms']): string;
  /** The id of one of its games (a seed, a day, a number), if the text has one. `isTyped`: it comes from the code box. */
  gameIdIn?(text: string, isTyped: boolean): string | undefined;
  /** Asks for the game that `gameIdIn` found. Throws if there is no such game. */
  request?(services: Services, id: string): GameRequest;
}

/** The modes of the page. */
export class Modes<M extends GameMode = GameMode> {
  constructor(
    readonly all: readonly M[],
    /** For a player who has no game to resume. */
    readonly firstGame: (services: Services) => GameRequest,
  ) {}

  /** All of them with the plain mode last, as menus list them. */
  get plainLast(): M[] {
    const plain = this.of(undefined);
    return [...this.all.filter((mode) => mode !== plain), plain];
  }

  /** The mode of a game, or the plain mode while there is no game. */
  of(game: { readonly terms: Terms } | undefined): M {
    const { mode } = game?.terms ?? PLAIN_TERMS;
    return this.all.find(({ id }) => id === mode) as M;
  }

  /** The game that a text names, if any. Throws if it looks like a mode's code but names no game. */
  requestIn(services: Services, text: string, isTyped = false): GameRequest | undefined {
    for (const mode of this.plainLast) {
      const id = mode.gameIdIn?.(text, isTyped);
      if (id && id.length > MAX_SEED_LENGTH) throw new UserError('code.mistyped');
      if (id) return mode.request?.(services, id);
    }
    return undefined;
  }
}
