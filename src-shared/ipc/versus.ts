import type { PlayerId } from '../game/ids';
import type { MatchData, Seat } from '../versus/match';

/** One player's races. `matches` counts only those that were played to the end. */
export interface VersusTally {
  readonly player: PlayerId;
  readonly name: string;
  readonly matches: number;
  readonly matchesWon: number;
  readonly rounds: number;
  readonly roundsWon: number;
}

export interface VersusRecords {
  /** The most matches won first. Guests have no row. */
  readonly tallies: readonly VersusTally[];
  /** As its latest round left it. */
  readonly lastMatch?: MatchData;
}

export interface PlayedRound {
  /** A UUID chosen by the page, so that repeating the request counts nothing twice. */
  readonly round: string;
  readonly winners: readonly Seat[];
  /** With this round counted. */
  readonly match: MatchData;
}

/** Races between people. They rank nothing, so main takes the page's word for who won. */
export interface VersusContract {
  'versus.addRound': { request: PlayedRound; reply: null };
  'versus.records': { request: Record<string, never>; reply: VersusRecords };
}
