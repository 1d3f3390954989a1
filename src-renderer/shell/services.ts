import type { OpenMaze } from '#shared/game/ids';
import type { RuleSet } from '#shared/game/rules';
import type { Catalogue } from '#shared/ipc/catalogue';
import type { Board } from '../board/board';
import type { Client } from '../host/client';
import type { Jobs } from '../host/jobs';
import type { Outbox } from '../host/outbox';
import type { Activity } from './activity';
import type { Assistance } from './assistance';
import type { Notices } from './notices';
import type { PanelStack } from './panel-stack';
import type { Players } from './players';
import type { Preferences } from './preferences';
import type { Stage } from './stage';

/** What lasts as long as the page, and every activity and panel may use. */
export interface Services {
  readonly assistance: Assistance;
  readonly board: Board;
  readonly catalogue: Catalogue;
  readonly client: Client;
  readonly jobs: Jobs;
  readonly notices: Notices;
  readonly outbox: Outbox;
  readonly panels: PanelStack;
  readonly players: Players;
  readonly preferences: Preferences;
  readonly stage: Stage;
}

/** The part of `Director` that an activity's own panels may use. */
export interface Navigation {
  /** Shows something else for a while, of the maze on the stage. The game waits behind it. */
  view(viewer: Activity): void;
  closeViewer(): void;
  backToGame(): Promise<void>;
  playOpened(opened: OpenMaze, rules: RuleSet): void;
}
