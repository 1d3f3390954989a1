import type { CommandId } from '#shared/commands/commands';
import type { RuleSet } from '#shared/game/rules';
import type { Catalogue } from '#shared/ipc/catalogue';
import type { OpenMaze } from '#shared/ipc/contract';
import type { ScoreRow } from '#shared/ipc/records';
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

/** The table of commands, as keys and buttons work it. */
export interface Commands {
  isChecked(id: CommandId): boolean;
  isEnabled(id: CommandId): boolean;
  /** Never rejects: a failure becomes a notice. */
  run(id: CommandId): Promise<void>;
}

/** The ways out of an activity that its own panels may take. */
export interface Navigation {
  /** Shows something else for a while, of the maze on the stage. The game waits behind it. */
  view(viewer: Activity): void;
  closeViewer(): void;
  /** Goes on to that game. */
  play(game: Activity): void;
  playOpened(opened: OpenMaze, rules: RuleSet): void;
  readonly workshop: { edit(maze: OpenMaze): Promise<void>; leave(): void };
  readonly screenings: { watch(run: Pick<ScoreRow, 'score' | 'maze' | 'control'>): Promise<boolean> };
}
