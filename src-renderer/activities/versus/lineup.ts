import { type Signal, signal } from '@preact/signals';
import { nameOfPlayer, type Players } from '#renderer/shell/players';
import type { PlayerId } from '#shared/game/ids';
import { RULE_SETS } from '#shared/game/rules';
import { t } from '#shared/text/translate';
import { type Controller, isPad } from '#shared/versus/controllers';
import { COURSE_SIZES } from '#shared/versus/course';
import { type Entrant, type Finish, Match, type MatchChoices, type MatchData, type Seat } from '#shared/versus/match';

function nextIn<Item>(items: readonly Item[], item: Item, way: 1 | -1 = 1): Item {
  return items[(items.indexOf(item) + way + items.length) % items.length];
}

/** The match, and all that changes it outside a round: joining, leaving, names and choices. */
export class Lineup {
  readonly match: Signal<Match>;
  /** As its latest finished round left it. */
  private readonly last: Signal<Match | undefined>;

  constructor(
    private readonly players: Players,
    stored?: MatchData,
  ) {
    this.match = signal(Match.empty(stored?.choices));
    this.last = signal(stored && new Match(stored));
  }

  /** The latest match, if it was left before anyone had won it, with controllers for those who are here. */
  get unfinished(): Match | undefined {
    const last = this.last.value;
    if (!last || last.winner) return undefined;
    const seated = this.hasSameRacers(last) ? this.match.value.entrants : [];
    // Pads are numbered anew whenever they connect, so a stored number may be someone else's by now.
    const entrants = last.entrants.map(({ controller, ...entrant }, at) => ({
      ...entrant,
      controller: seated[at]?.controller ?? (isPad(controller) ? undefined : controller),
    }));
    return new Match({ ...last.data, entrants });
  }

  /** Whether the lobby's main button continues the unfinished match. Other racers or choices mean a new one. */
  get prefersUnfinished(): boolean {
    const { unfinished } = this;
    if (!unfinished) return false;
    const { entrants, choices } = this.match.value.data;
    const { rules, size, headStart } = unfinished.data.choices;
    const hasSameChoices = rules === choices.rules && size === choices.size && headStart === choices.headStart;
    return entrants.length < 2 || (hasSameChoices && this.hasSameRacers(unfinished));
  }

  /** A player who has been removed since is shown as a guest. */
  nameOf({ seat, player }: Pick<Entrant, 'seat' | 'player'>): string {
    const known = this.players.all.value.find(({ id }) => id === player);
    return known ? nameOfPlayer(known.name) : t('versus.guest', { number: seat + 1 });
  }

  nameIn(seat: Seat): string {
    return this.nameOf({ seat, player: this.playerIn(seat) });
  }

  /** As whoever had that controller last time. Otherwise the first is the current player, and the others are guests. */
  join(controller: Controller): void {
    const match = this.match.value;
    const before = this.last.value?.entrantWith(controller);
    const wanted = before ? before.player : match.entrants.length === 0 ? this.players.id : undefined;
    this.match.value = match.joinedBy(controller, this.freePlayers().includes(wanted) ? wanted : undefined);
  }

  leave(seat: Seat): void {
    this.match.value = this.match.value.without(seat);
  }

  /** Steps through the guest and the players who have no seat yet. */
  changePlayer(seat: Seat, way: 1 | -1): void {
    this.assign(seat, { player: nextIn(this.freePlayers(seat), this.playerIn(seat), way) });
  }

  /** Seats the player of that name, who is added if they are new. If they had another seat, a guest gets it. */
  async name(seat: Seat, name: string): Promise<void> {
    const player = await this.players.findOrAdd(name);
    if (player === undefined) return;
    const other = this.match.value.entrants.find((entrant) => entrant.player === player);
    if (other) this.assign(other.seat, { player: undefined });
    this.assign(seat, { player });
  }

  assign(seat: Seat, changes: Pick<Entrant, 'controller' | 'player'>): void {
    this.match.value = this.match.value.withEntrant(seat, changes);
  }

  choose(changes: Partial<MatchChoices>): void {
    this.match.value = this.match.value.withChoices(changes);
  }

  /** Steps one of the choices to its next value. */
  cycle(choice: keyof MatchChoices, way: 1 | -1 = 1): void {
    const { rules, size, headStart } = this.match.value.data.choices;
    const next = { rules: nextIn(RULE_SETS, rules), size: nextIn(COURSE_SIZES, size, way), headStart: !headStart };
    this.choose({ [choice]: next[choice] });
  }

  countRound(finishes: readonly Finish[]): void {
    this.last.value = this.match.value = this.match.value.afterRound(finishes);
  }

  /** For the lobby: no score, and no seat for a racer whose pad is gone. */
  reset(): void {
    const match = this.match.value.afresh();
    this.match.value = new Match({
      ...match.data,
      entrants: match.entrants.filter((one) => one.controller !== undefined),
    });
  }

  /** The racers whose gamepads are not among these. */
  withoutPad(connected: readonly number[]): Entrant[] {
    return this.match.value.entrants.filter(({ controller }) => isPad(controller) && !connected.includes(controller));
  }

  private hasSameRacers(other: Match): boolean {
    const racersOf = ({ entrants }: Match): string => entrants.map(({ seat, player }) => `${seat} ${player}`).join();
    return racersOf(other) === racersOf(this.match.value);
  }

  private playerIn(seat: Seat): PlayerId | undefined {
    return this.match.value.entrants.find((entrant) => entrant.seat === seat)?.player;
  }

  /** Undefined stands for a guest, and comes first. */
  private freePlayers(forSeat?: Seat): (PlayerId | undefined)[] {
    const taken = this.match.value.entrants.filter(({ seat }) => seat !== forSeat).map(({ player }) => player);
    return [undefined, ...this.players.all.value.map(({ id }) => id).filter((id) => !taken.includes(id))];
  }
}
