import type { PlayerId } from '../game/ids';
import type { RuleSet } from '../game/rules';
import type { Controller } from './controllers';
import type { CourseSize } from './course';

/** A seat gives a racer their shape and colour. */
export const SEATS = [0, 1, 2, 3] as const;
export type Seat = (typeof SEATS)[number];
export const WINS_NEEDED = 3;

/** Tuned with `scripts/head-start.mjs`. */
const HEAD_START = {
  /** Each win counts as being this much faster. */
  perWin: 1.25,
  /** Above 1, it favours a much slower racer, who has no way to win the first round. */
  favour: 1.15,
  least: 0.05,
  most: 0.92,
  /** How much of the earlier rounds' pace is kept at each new round. */
  memory: 0.8,
} as const;

export interface MatchChoices {
  readonly rules: RuleSet;
  readonly size: CourseSize;
  readonly headStart: boolean;
}

export const USUAL_CHOICES: MatchChoices = { rules: 'classic', size: 'medium', headStart: true };

export interface Entrant {
  readonly seat: Seat;
  /** Absent while their gamepad is gone. */
  readonly controller?: Controller;
  /** Absent for a guest. */
  readonly player?: PlayerId;
  readonly wins: number;
  /** The steps that they gained on the exit in recent rounds. All had the same time, so it compares their speeds. */
  readonly pace: number;
}

export interface MatchData {
  readonly choices: MatchChoices;
  /** How many have been played. */
  readonly rounds: number;
  /** In the order of their seats. */
  readonly entrants: readonly Entrant[];
}

/** How one racer did in a round. */
export interface Finish {
  readonly seat: Seat;
  readonly hasWon: boolean;
  readonly stepsGained: number;
}

/** Who races, and the score. It never changes: each method returns a new match. */
export class Match {
  constructor(readonly data: MatchData) {}

  static empty(choices = USUAL_CHOICES): Match {
    return new Match({ choices, rounds: 0, entrants: [] });
  }

  get entrants(): readonly Entrant[] {
    return this.data.entrants;
  }

  /** Racers who reach three wins together race on until one of them leads. */
  get winner(): Entrant | undefined {
    const [first, second] = this.entrants.toSorted((a, b) => b.wins - a.wins);
    return first?.wins >= WINS_NEEDED && first.wins > second?.wins ? first : undefined;
  }

  /** Everyone's wins, such as "2 : 1". */
  get score(): string {
    return this.entrants.map(({ wins }) => wins).join(' : ');
  }

  /** The first racer who has nothing to steer with. */
  get disconnected(): Entrant | undefined {
    return this.entrants.find(({ controller }) => controller === undefined);
  }

  entrantWith(controller: Controller): Entrant | undefined {
    return this.entrants.find((entrant) => entrant.controller === controller);
  }

  /**
   * The share of the way that a racer may skip. It follows their speed as well as the score. By the score alone, a
   * child would lose it on drawing level, and so would lose every deciding round.
   */
  headStartOf(entrant: Entrant): number {
    const { perWin, favour, least, most } = HEAD_START;
    const strengthOf = ({ pace, wins }: Entrant): number => pace * perWin ** wins;
    const strongest = Math.max(...this.entrants.map(strengthOf));
    if (!this.data.choices.headStart || strongest === 0) return 0;
    const share = 1 - (strengthOf(entrant) / strongest) ** favour;
    return share < least ? 0 : Math.min(share, most);
  }

  /** Does nothing if every seat is taken. */
  joinedBy(controller: Controller, player?: PlayerId): Match {
    const seat = SEATS.find((free) => this.entrants.every((entrant) => entrant.seat !== free));
    if (seat === undefined) return this;
    const entrants = [...this.entrants, { seat, controller, player, wins: 0, pace: 0 }];
    return this.with({ entrants: entrants.sort((a, b) => a.seat - b.seat) });
  }

  without(seat: Seat): Match {
    return this.with({ entrants: this.entrants.filter((entrant) => entrant.seat !== seat) });
  }

  withEntrant(seat: Seat, changes: Pick<Entrant, 'controller' | 'player'>): Match {
    return this.mapped((entrant) => (entrant.seat === seat ? changes : {}));
  }

  withChoices(changes: Partial<MatchChoices>): Match {
    return this.with({ choices: { ...this.data.choices, ...changes } });
  }

  afterRound(finishes: readonly Finish[]): Match {
    return this.with({ rounds: this.data.rounds + 1 }).mapped(({ seat, wins, pace }) => {
      const finish = finishes.find((one) => one.seat === seat);
      return { wins: wins + (finish?.hasWon ? 1 : 0), pace: pace * HEAD_START.memory + (finish?.stepsGained ?? 0) };
    });
  }

  /** The same racers from nil. Their speeds are known by now, so the first round has head starts too. */
  rematch(): Match {
    return this.with({ rounds: 0 }).mapped(() => ({ wins: 0 }));
  }

  /** For the lobby, where other people may take the seats. */
  afresh(): Match {
    return this.rematch().mapped(() => ({ pace: 0 }));
  }

  private mapped(changesOf: (entrant: Entrant) => Partial<Entrant>): Match {
    return this.with({ entrants: this.entrants.map((entrant) => ({ ...entrant, ...changesOf(entrant) })) });
  }

  private with(changes: Partial<MatchData>): Match {
    return new Match({ ...this.data, ...changes });
  }
}
