import type { CommandId, CommandStates, Menu } from '../commands/commands';
import type { JobId, MazeId } from '../game/ids';
import type { Cell } from '../grid/grid';
import type { ModeChannels } from '../modes/registry';
import type { Fault } from '../text/user-error';
import type { AlgorithmsContract, FoundRoute, MadeMaze, MakeRequest, RouteRequest } from './algorithms';
import type { BooksContract } from './books';
import type { Catalogue } from './catalogue';
import type { EditingContract } from './editing';
import type { ExchangeContract, NamedBytes, PendingReading, Reading } from './exchange';
import type { PictureMazeContract } from './picture-mazes';
import type { RecordsContract, Roster, StoreStatus } from './records';
import type { Settings } from './settings';

type Nothing = Record<string, never>;

/** The longest entry in the fault log, in characters. */
export const MAX_FAULT_LENGTH = 4000;

export interface RecentFile {
  readonly id: string;
  readonly name: string;
}

export interface Welcome {
  readonly about: { readonly version: string; readonly logPath?: string };
  readonly settings: Settings;
  readonly catalogue: Catalogue;
  readonly players: Roster;
  readonly store: StoreStatus;
}

/** Every request that the page can make, with its reply. Handlers, checks and the client derive from it. */
export interface Contract
  extends RecordsContract,
    ModeChannels,
    AlgorithmsContract,
    ExchangeContract,
    EditingContract,
    BooksContract,
    PictureMazeContract {
  'app.welcome': { request: Nothing; reply: Welcome };
  'app.quit': { request: Nothing; reply: null };
  /** An error that the page did not catch. */
  'app.log': { request: { text: string }; reply: null };
  'app.toggleFullScreen': { request: Nothing; reply: null };
  /**
   * Replies whether the window was in full screen. In a browser the page handles that itself, and the reply is false.
   */
  'app.leaveFullScreen': { request: Nothing; reply: boolean };
  /** The page owns the commands, and a native menu bar shows what it is sent here. */
  'app.menus': { request: { menus: readonly Menu[] }; reply: null };
  'app.commandStates': { request: CommandStates; reply: null };
  /** Fails with `store.outOfStep` if a setting in `basis` now has another stored value. */
  'settings.change': { request: Partial<Settings> & { basis?: Partial<Settings> }; reply: null };
  'settings.get': { request: Nothing; reply: Settings };
  'job.cancel': { request: { job: JobId }; reply: null };
  'maze.generate': { request: MakeRequest; reply: MadeMaze };
  /** Names the maze in play, so that main keeps it in memory however many others are opened. */
  'maze.hold': { request: { maze: MazeId }; reply: null };
  /** Reads a file that the page was given, by a drop or by the browser's picker. */
  'maze.decode': { request: { job: JobId; file: NamedBytes }; reply: Reading };
  /** The `.maze` file, for the browser to download. */
  'maze.encode': { request: { maze: MazeId }; reply: NamedBytes };
  /** Opens the file that the command line or the system handed over; null if none waits. */
  'file.takePending': { request: { job: JobId }; reply: PendingReading | null };
  /** Through the native dialog; null if the user backs out. */
  'file.open': { request: { job: JobId }; reply: Reading | null };
  'file.recent': { request: Nothing; reply: readonly RecentFile[] };
  /** Null if the file is no longer on the list. */
  'file.openRecent': { request: { job: JobId; id: string }; reply: Reading | null };
  'file.save': { request: { maze: MazeId; askForPath: boolean }; reply: { name: string } | null };
  'route.solve': { request: RouteRequest & { solver: string }; reply: FoundRoute | null };
  /** The steps of the shortest way that passes no wall, which a medal is measured against. */
  'route.shortestWalk': { request: { job: JobId; maze: MazeId }; reply: number | null };
  'route.hint': { request: RouteRequest; reply: FoundRoute | null };
  /** A clicked walk too long to plan in the page. */
  'route.walk': { request: RouteRequest & { to: Cell }; reply: FoundRoute | null };
}

/** What main tells the page unasked. */
export interface Notifications {
  'job.progress': { job: JobId; fraction: number };
  'menu.command': { id: CommandId };
  /** A file waits for `file.takePending`. */
  'file.pending': Nothing;
  /** The machine is going to sleep, or its screen was locked. */
  'app.suspended': Nothing;
}

export type Channel = keyof Contract;
export type Request<C extends Channel> = Contract[C]['request'];
export type Reply<C extends Channel> = Contract[C]['reply'];
export type Result<Value> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly fault: Fault };
export type Notification = { [N in keyof Notifications]: { name: N; payload: Notifications[N] } }[keyof Notifications];

/** The page's line to main: the preload's `window.mazewright` in Electron, a socket in a browser. */
export interface Bridge {
  readonly host: 'electron' | 'browser';
  invoke<C extends Channel>(channel: C, request: Request<C>): Promise<Result<Reply<C>>>;
  listen(listener: (notification: Notification) => void): void;
}
