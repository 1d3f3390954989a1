import { batch, type Signal, signal } from '@preact/signals';
import { JobSlot } from '#renderer/host/jobs';
import { SampleMaze } from '#renderer/illustrations/sample-maze';
import type { Actions, Activity } from '#renderer/shell/activity';
import type { Navigation, Services } from '#renderer/shell/services';
import type { Step } from '#shared/game/step';
import type { VersusRecords } from '#shared/ipc/versus';
import { freshSeed } from '#shared/maze/seed';
import { t } from '#shared/text/translate';
import { Course, courseRecipe } from '#shared/versus/course';
import type { Match, Seat } from '#shared/versus/match';
import type { Narrator } from '../play/narrator';
import { Lineup } from './lineup';
import type { Racer } from './racer';
import { Round, RoundReplay } from './round';
import { fitsWhole, RoundScene } from './round-scene';
import { type Controlled, VersusInput, type VersusPhase } from './versus-input';

const COUNT = { from: 3, ms: 800 } as const;
/** How long the finish is shown before its replay. Until then, racers who are still steering skip nothing. */
const FINISH_MS = 1500;

export type VersusServices = Services & { readonly director: Navigation; readonly narrator: Narrator };

/** A race between two to four people: its lobby, its rounds and their replays. */
export class Versus implements Activity, Controlled {
  readonly coversGame = true;
  readonly lineup: Lineup;
  readonly controllers = new VersusInput(this);
  readonly tallies: Signal<VersusRecords['tallies']>;
  readonly phase = signal<VersusPhase>('lobby');
  readonly paused = signal(false);
  /** The number that the countdown shows. */
  readonly count = signal<number>(COUNT.from);
  /** The latest round, which is under way unless the phase is `result`. */
  readonly round = signal<Round>();
  /** The finished rounds of this match that can be replayed. */
  readonly played = signal<readonly Round[]>([]);
  /** Who has asked for the next round. */
  readonly ready = signal<readonly Seat[]>([]);
  readonly actions: Actions = {
    pause: {
      run: () => this.togglePause(),
      applies: () => this.isInRound,
      isOn: () => this.isInRound && this.paused.value,
    },
  };
  private readonly making: JobSlot;
  private scene: RoundScene | undefined;
  private phaseTime = 0;

  constructor(
    private readonly services: VersusServices,
    records: VersusRecords,
  ) {
    this.tallies = signal(records.tallies);
    this.lineup = new Lineup(services.players, records.lastMatch);
    this.making = new JobSlot(services.jobs);
  }

  get match(): Match {
    return this.lineup.match.value;
  }

  get isInRound(): boolean {
    return this.phase.value === 'countdown' || this.phase.value === 'racing';
  }

  get hasPanes(): boolean {
    const round = this.round.value;
    return round !== undefined && !fitsWhole(round, this.services.board.camera.view);
  }

  start(): void {
    const { grid } = new SampleMaze('square', 24, 15, 5);
    this.scene = undefined;
    this.services.board.show({ grid, place: 'hedge', figures: () => [] });
  }

  stop(): void {
    this.making.cancel();
  }

  tick(now: number, elapsed: number): boolean {
    const round = this.round.value;
    if (!round || (this.isInRound && this.paused.value)) return false;
    this.phaseTime += elapsed;
    if (this.phase.value === 'result') return this.tickResult(round, now, elapsed);
    this.showRound(round, this.hasPanes);
    if (this.phase.value === 'countdown') this.countDown(round);
    else round.tick(now, elapsed);
    if (round.winners.length > 0) this.endRound(round);
    this.scene?.tick(elapsed);
    return true;
  }

  pressKey(code: string): boolean {
    if (code === 'Enter') this.proceed();
    return code === 'Enter';
  }

  /** Esc never leaves a round. Between rounds it leads to the lobby, which offers to continue the match. */
  cancel(): boolean {
    if (this.isInRound) this.togglePause();
    else if (this.phase.value === 'result') this.backToLobby();
    else this.services.director.closeViewer();
    return true;
  }

  /** Takes the wheel, since a zoom would hide someone's racer. */
  changeSpeed(): boolean {
    return true;
  }

  interrupt(): void {
    this.controllers.releaseAll();
    this.pause();
  }

  /** It also holds for a round whose maze is still being made. */
  pause(): void {
    this.paused.value = true;
    for (const { walker } of this.round.value?.racers ?? []) walker.stop();
  }

  /** A pause ends with a countdown, so that whoever ends it has no advantage. */
  togglePause(): void {
    if (!this.paused.value) this.pause();
    else if (!this.match.disconnected) this.beginCountdown(false);
  }

  /** A pad's Select leads from a round to its pause, from there to the lobby, and from the lobby to Home. */
  stepOut(): void {
    if (this.phase.value === 'lobby') this.services.panels.open('modes');
    else if (this.isInRound && !this.paused.value) this.pause();
    else this.backToLobby();
  }

  movingRacer(seat: Seat): Racer | undefined {
    const racer = this.round.value?.racerIn(seat);
    return this.phase.value === 'racing' && !this.paused.value && racer?.run.status === 'playing' ? racer : undefined;
  }

  setReady(seat: Seat): void {
    if (this.phaseTime < FINISH_MS || this.ready.value.includes(seat)) return;
    this.ready.value = [...this.ready.value, seat];
    if (this.ready.value.length === this.match.entrants.length) this.proceed();
  }

  /** What Enter and a pad's Start do. */
  proceed(): void {
    const phase = this.phase.value;
    if (phase === 'lobby' && this.lineup.prefersUnfinished) void this.nextRound(this.lineup.unfinished);
    else if (phase === 'lobby' || (phase === 'result' && this.phaseTime >= FINISH_MS)) void this.nextRound();
    else if (this.isInRound && this.paused.value) this.togglePause();
  }

  /** Begins a round of the match at hand, or of the one that is given. */
  async nextRound(continued?: Match): Promise<void> {
    if (this.making.isBusy || (continued ?? this.match).entrants.length < 2) return;
    const { rules, size } = (continued ?? this.match).data.choices;
    const recipe = courseRecipe(size, rules, freshSeed());
    this.paused.value = false;
    const made = await this.making.run(t('work.opening'), (job) =>
      this.services.client.call('maze.generate', { job, recipe, record: false }),
    );
    const match = continued ?? (this.match.winner ? this.match.rematch() : this.match);
    if (!made || match.entrants.length < 2) return;
    const course = new Course(made.maze.data);
    const starts = match.entrants.map((one) => ({ ...one, maze: course.withHeadStart(match.headStartOf(one)) }));
    const round = new Round(course, rules, starts);
    this.follow(round);
    batch(() => {
      if (continued || match.data.rounds === 0) this.played.value = [];
      this.lineup.match.value = match.withChoices({ rules, size });
      this.round.value = round;
      this.beginCountdown(this.paused.value || match.disconnected !== undefined);
    });
  }

  backToLobby(): void {
    this.making.cancel();
    batch(() => {
      this.lineup.reset();
      this.round.value = undefined;
      this.phase.value = 'lobby';
    });
    this.start();
  }

  replay(played: Round): void {
    const replay = new RoundReplay(played);
    this.follow(replay);
    this.showRound(replay, false);
  }

  private beginCountdown(isPaused: boolean): void {
    this.phaseTime = 0;
    batch(() => {
      this.phase.value = 'countdown';
      this.count.value = COUNT.from;
      this.paused.value = isPaused;
    });
    if (!isPaused) this.services.narrator.announce('count');
    this.services.board.redraw();
  }

  private countDown(round: Round): void {
    const count = COUNT.from - Math.floor(this.phaseTime / COUNT.ms);
    if (count === this.count.value) return;
    this.count.value = count;
    this.services.narrator.announce(count > 0 ? 'count' : 'go', count > 0 ? undefined : t('versus.go'));
    if (count > 0) return;
    this.phase.value = 'racing';
    for (const { seat } of round.racers) this.controllers.pressHeld(seat);
  }

  private endRound(round: Round): void {
    const { board, narrator, outbox } = this.services;
    const winners = round.winners.map(({ seat }) => seat);
    this.phaseTime = 0;
    batch(() => {
      this.lineup.countRound(round.racers.map(({ finish }) => finish));
      this.played.value = [...this.played.value, round];
      this.ready.value = [];
      this.phase.value = 'result';
    });
    const { match } = this;
    const saved = outbox.write('versus.addRound', { round: crypto.randomUUID(), winners, match: match.data });
    void saved.then(() => this.refreshTallies());
    this.showRound(round, false);
    board.burst('win', round.course.maze.grid.geometry.centre(round.winners[0].run.cell));
    narrator.announce('won', this.headline);
    if (match.winner) narrator.announce('triumph');
  }

  /** Says who has won the latest round, or the match. */
  get headline(): string {
    const { winner } = this.match;
    const names = this.round.value?.winners.map(({ seat }) => this.lineup.nameIn(seat)) ?? [];
    if (winner) return t('versus.winsMatch', { name: this.lineup.nameOf(winner) });
    return names.length > 1 ? t('versus.tie', { names: names.join(', ') }) : t('versus.winsRound', { name: names[0] });
  }

  private async refreshTallies(): Promise<void> {
    this.tallies.value = (await loadRecords(this.services)).tallies;
  }

  private tickResult(round: Round, now: number, elapsed: number): boolean {
    if (this.scene?.round === round && this.phaseTime >= FINISH_MS) this.replay(round);
    const shown = this.scene?.round;
    const isReplaying = shown instanceof RoundReplay && !shown.hasEnded;
    if (isReplaying) shown.tick(now, elapsed);
    return this.scene?.tick(elapsed) || isReplaying || this.phaseTime < FINISH_MS;
  }

  private showRound(round: Round, inPanes: boolean): void {
    if (this.scene?.round === round && Boolean(this.scene.panes) === inPanes) return;
    this.scene = new RoundScene(round, this.services.board, inPanes ? (seat) => this.lineup.nameIn(seat) : undefined);
    this.scene.show();
  }

  private follow(round: Round): void {
    round.listen({
      stepped: (racer, step) => this.showStep(racer, step),
      restarted: (racer) => {
        this.scene?.repaintFor(racer);
        this.controllers.pressHeld(racer.seat);
      },
    });
  }

  private showStep(racer: Racer, { after, damage, events }: Step): void {
    const { board, narrator } = this.services;
    if (damage === 0) return;
    const hazard = events.find(({ hurts }) => hurts)?.kind;
    if (hazard) this.scene?.repaintFor(racer, after.cell);
    // Sparks are placed by the board's one camera, which panes do not follow.
    if (!this.scene?.panes) board.burst(hazard ?? 'wall', racer.maze.grid.geometry.centre(after.cell));
    if (this.isInRound) narrator.announce(after.health === 0 ? 'dead' : 'wall');
  }
}

/** A database that cannot be read must not keep anyone from racing. */
export async function loadRecords({ client, outbox }: Services): Promise<VersusRecords> {
  await outbox.settled();
  return client.call('versus.records', {}).catch(() => ({ tallies: [] }));
}
