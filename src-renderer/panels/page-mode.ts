import type { ComponentChildren, VNode } from 'preact';
import type { PlayerId } from '#shared/game/ids';
import type { BestWin } from '#shared/game/sent-page';
import type { Grid } from '#shared/grid/grid';
import type { PlayerProgress } from '#shared/ipc/records';
import type { MazeData } from '#shared/maze/maze';
import type { ModeId } from '#shared/modes/registry';
import type { Setup } from '../activities/play/setup';
import type { CommandContext, PageCommand } from '../navigation/commands';
import type { GameMode } from '../navigation/mode';
import type { Activity } from '../shell/activity';

/** What one kind of activity shows around the board. What it leaves out comes from the mode of the maze on the stage. */
export interface ActivityView<A extends Activity = Activity> {
  readonly of: abstract new (...parts: never[]) => A;
  Panels?(props: { activity: A }): VNode | null | undefined;
  /** Replaces the top and the bottom bar altogether. */
  Bars?(props: { activity: A }): VNode;
  /** The middle of the top bar. */
  Vitals?(props: { activity: A }): VNode;
  /** The middle of the bottom bar. */
  Toolbar?(props: { activity: A; canWait: boolean }): VNode;
  /** What the top bar calls it, and the maze whose size it gives. */
  heading?(activity: A): { readonly name: string; readonly maze?: MazeData | Grid } | undefined;
}

/** Checks a view against its own class of activity, so that views of any class can share a list. */
export function activityView<A extends Activity>(
  of: abstract new (...parts: never[]) => A,
  parts: Omit<ActivityView<NoInfer<A>>, 'of'>,
): ActivityView {
  return { of, ...parts } as ActivityView;
}

/** One mode's game of one day, and how the player has done at it. */
export interface Daily {
  readonly title: string;
  readonly playLabel: string;
  /** How it has gone, in a few signs. Empty until it has been played. */
  readonly summary: ComponentChildren;
  /** The same as `summary`, for the calendar, which has more room. */
  readonly details: ComponentChildren;
  /** Set once it is done. The calendar shows `beside` next to the day's number, and `below` under it. */
  readonly result?: { readonly shareText: string; readonly beside?: VNode; readonly below?: VNode };
}

/** One view of Scores. */
export interface ScoreTab {
  readonly id: string;
  title(): string;
  /** Whether it has anything to show. Scores opens on a tab that has. */
  hasEntries(page: CommandContext): Promise<boolean>;
  Tab(): VNode;
}

/** All that the page needs of a mode. */
export interface PageMode<S extends Setup = Setup> extends GameMode<S> {
  readonly commands: readonly PageCommand[];
  readonly views: readonly ActivityView[];
  readonly dialogs?: Readonly<Record<`${ModeId}.${string}`, () => VNode>>;
  /** Its tabs in Scores. */
  readonly scoreTabs?: readonly ScoreTab[];
  /** The bars of its games and their replays. Only a mode whose views all have bars of their own can do without. */
  Vitals?(): VNode;
  Toolbar?(props: { canWait: boolean }): VNode;
  /** Its `PictureCard` under Play on Home. */
  Card(props: { progress: PlayerProgress }): VNode;
  /** Its entries in the menu under the maze's name. */
  MenuItems(): VNode;
  /** Its line in the overview of Scores. */
  Totals?(props: { progress: PlayerProgress }): VNode;
  /** The player's best win of that game, for whoever gets it as a page to beat. */
  bestWin?(page: CommandContext, setup: S, player: PlayerId): Promise<BestWin | null>;
  /** Its section of Help, which comes first while it is played. */
  Help?(): VNode;
  /** Shown beside the board in any mode, for as long as it has something to offer. */
  Invitation?(): VNode | null;
  /** Set for a mode whose `request` takes a date as a game's id. */
  daily?(progress: PlayerProgress, day: string): Daily;
  /** The day whose game that is, for the calendar to open on. */
  dayOf?(terms: S['terms']): string | undefined;
  /** What a list of saved games says in place of the maze's size, and what it asks before it deletes a ranked try. */
  savedGameTexts?(terms: S['terms']): { readonly kind: string; readonly deleteRanked: string };
}
