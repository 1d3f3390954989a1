import { type Signal, signal } from '@preact/signals';
import { nameOfPlayer, type Players } from '#renderer/shell/players';
import type { PlayerId } from '#shared/game/ids';
import { RULE_SETS } from '#shared/game/rules';
import { t } from '#shared/text/translate';
import { type Controller, isPad } from '#shared/versus/controllers';
import { COURSE_SIZES } from '#shared/versus/course';
import { type Entrant, Match, type MatchChoices, type MatchData, type Seat } from '#shared/versus/match';

function nextIn<Item>(items: readonly Item[], item: Item, way: 1 | -1 = 1): Item {
  return items[(items.indexOf(item) + way + items.length) % items.length];
}

/** The match, and all that changes it outside a round: joining, leaving, names and choices. */
export class Lineup {
  readonly match: Signal<Match>;

  /** `last` gives the choices, and tells who sat at which keys. */
  constructor(
    private readonly players: Players,
    private readonly last?: MatchData,
  ) {
    this.match = signal(Match.empty(last?.choices));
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
    const before = this.last && new Match(this.last).entrantWith(controller);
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

  /** The racers whose gamepads are not among these. */
  withoutPad(connected: readonly number[]): Entrant[] {
    return this.match.value.entrants.filter(({ controller }) => isPad(controller) && !connected.includes(controller));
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
