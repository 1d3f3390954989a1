import type { OpenMaze } from '#shared/game/ids';
import type { RuleSet } from '#shared/game/rules';
import type { Catalogue } from '#shared/ipc/catalogue';
import type { Welcome } from '#shared/ipc/contract';
import type { Board } from '../board/board';
import type { Client } from '../host/client';
import { Jobs } from '../host/jobs';
import { Outbox } from '../host/outbox';
import type { Activity } from './activity';
import { Assistance } from './assistance';
import { Notices } from './notices';
import { PanelStack } from './panel-stack';
import { Players } from './players';
import { Preferences } from './preferences';
import { Stage } from './stage';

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

export function createServices(
  client: Client,
  board: Board,
  { settings, catalogue, players: roster }: Pick<Welcome, 'settings' | 'catalogue' | 'players'>,
): Services {
  const panels = new PanelStack();
  const notices = new Notices({ turn: () => stage.turn, dialog: () => panels.dialog.value });
  const report = (error: unknown): void => notices.report(error);
  const jobs = new Jobs(client, report);
  const stage: Stage = new Stage(jobs);
  const outbox = new Outbox(client, report);
  const players = new Players(client, outbox, roster);
  return {
    ...{ board, catalogue, client, jobs, notices, outbox, panels, players, stage },
    assistance: new Assistance(client, notices, players),
    preferences: new Preferences(outbox, settings),
  };
}

/** The part of `Director` that an activity's own panels may use. */
export interface Navigation {
  /** Shows something else for a while, of the maze on the stage. The game waits behind it. */
  view(viewer: Activity): void;
  closeViewer(): void;
  backToGame(): Promise<void>;
  playOpened(opened: OpenMaze, rules: RuleSet): void;
}
