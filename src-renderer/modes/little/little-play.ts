import { signal } from '@preact/signals';
import { Autosaver } from '#renderer/activities/play/autosaver';
import type { Game } from '#renderer/activities/play/game';
import { Play } from '#renderer/activities/play/play';
import type { Setup } from '#renderer/activities/play/setup';
import { Submission } from '#renderer/activities/play/submission';
import { RunScene } from '#renderer/board/run-scene';
import type { Figure, Guides } from '#renderer/board/scene/scene';
import type { Actions, Activity, DragReceiver, Interruption } from '#renderer/shell/activity';
import type { Services } from '#renderer/shell/services';
import { Mover } from '#shared/game/event-log';
import { Arrow, EIGHT_WAYS } from '#shared/game/steering';
import type { Spot } from '#shared/grid/geometry';
import type { Route } from '#shared/grid/route';
import { ANIMAL_IDS, type AnimalId, type LittleTerms } from '#shared/modes/little/mode';
import { walkInView, wayOfArrow } from '#shared/modes/little/ways';
import { t } from '#shared/text/translate';
import { Twinkles } from './twinkles';

/** A held arrow walks at a pace at which a child can still stop at a turning. */
const HELD_STEP_MS = 240;
/** After a win the sticker has this long to be seen, before an arrow or the button can bring the next maze. */
const CHEER_MS = 1800;
const SCREENS = ['maze', 'album', 'animals'] as const;

export type LittleScreen = (typeof SCREENS)[number];

/** What the game asks of its view. */
export interface LittleListener {
  next(): void;
  watchPads: NonNullable<Activity['watchPads']>;
}

/** The animal as it is drawn. */
interface Pose extends Spot {
  readonly facesRight: boolean;
  /** From 0 to 1: how high it is in its hop. */
  readonly hop: number;
}

/** The board paints only the place and the trail. `Figures` lays the pictures over it, where CSS keeps them moving. */
class LittleScene extends RunScene {
  readonly fillsView = true;
  readonly margin = 6;

  override figures(): readonly Figure[] {
    return [];
  }
}

/** A maze of Little ones, with the screens that can cover it: the animals to choose from, and the album. */
export class LittlePlay extends Play<Setup<LittleTerms>> {
  readonly isLocked = true;
  readonly repeatsArrows = true;
  override readonly autosaver: Autosaver;
  readonly twinkles: Twinkles;
  readonly screen = signal<LittleScreen>('maze');
  /** The animal that the keys or the pad are on. */
  readonly pointed = signal(0);
  readonly pose = signal<Pose>();
  /** The maze's corner and the size of a cell, in CSS pixels. */
  readonly view = signal({ x: 0, y: 0, cell: 0 });
  /** Counts the clicks that led nowhere. */
  readonly refusals = signal(0);
  readonly canGoOn = signal(false);
  listener: LittleListener | undefined;
  /** The arrows that are down, and when each last did something. */
  private readonly held = new Map<Arrow, number>();
  private cheering: ReturnType<typeof setTimeout> | undefined;

  constructor(services: Services, setup: Setup<LittleTerms>, game: Game) {
    super(services, setup, game, (extras) => new LittleScene(game.run, services, extras));
    this.autosaver = new Autosaver(services, setup, game);
    this.twinkles = new Twinkles(game);
    const submission = new Submission(services, this.autosaver, 'little.submit');
    game.listen({
      stepped: () => {
        if (!this.isWon) return;
        void submission.send();
        this.cheering = setTimeout(() => this.endCheer(), CHEER_MS);
      },
    });
  }

  get isWon(): boolean {
    return this.game.status.value === 'won';
  }

  get stickers(): number {
    return this.setup.terms.stickers + Number(this.isWon);
  }

  get animal(): AnimalId {
    return this.services.preferences.get('animal');
  }

  override get actions(): Actions {
    return {};
  }

  override get endingText(): string {
    return t('little.won');
  }

  override get isPerfect(): boolean {
    return this.isWon;
  }

  override start(): void {
    super.start();
    const { preferences } = this.services;
    const hasJustCome = !preferences.get('inLittleOnes');
    if (hasJustCome) preferences.change({ inLittleOnes: true });
    this.canGoOn.value = this.isWon;
    this.show(hasJustCome ? 'animals' : 'maze');
  }

  override stop(): void {
    super.stop();
    this.twinkles.stop();
    clearTimeout(this.cheering);
    const { stage, preferences } = this.services;
    // A file that a parent opens from the system ends Little ones too. By then, the stage holds what comes next.
    queueMicrotask(() => stage.activityOf(LittlePlay) || preferences.change({ inLittleOnes: false }));
  }

  override tick(now: number, elapsed: number): boolean {
    const isMoving = super.tick(now, elapsed);
    const { spot, facing, moves } = this.scene.avatar;
    const facesRight = Math.abs(facing.x) < 0.3 ? (this.pose.peek()?.facesRight ?? true) : facing.x > 0;
    this.pose.value = { x: spot.x, y: spot.y, facesRight, hop: Math.sin(Math.PI * (moves % 1)) };
    const { origin, scale, view } = this.services.board.camera;
    const [x, y, cell] = [origin.x, origin.y, scale].map((pixels) => pixels / view.ratio);
    const last = this.view.peek();
    if (x !== last.x || y !== last.y || cell !== last.cell) this.view.value = { x, y, cell };
    return isMoving;
  }

  show(screen: LittleScreen): void {
    this.halt();
    this.pointed.value = ANIMAL_IDS.indexOf(this.animal);
    this.screen.value = screen;
    if (screen === 'maze') this.twinkles.start();
    else this.twinkles.stop();
  }

  choose(animal: AnimalId): void {
    this.services.preferences.change({ animal });
    this.game.cue('relic', t(`little.tasks.${animal}`));
    this.goOn();
  }

  /** Back to the maze or, after a win, on to the next. */
  goOn(): void {
    if (this.canGoOn.value) this.listener?.next();
    else this.show('maze');
  }

  override pressArrow(arrow: Arrow): void {
    const [now, last] = [performance.now(), this.held.get(arrow)];
    if (arrow >= Arrow.Upstairs || (last !== undefined && now - last < HELD_STEP_MS)) return;
    this.held.set(arrow, now);
    const isRepeat = last !== undefined;
    if (this.screen.value === 'animals') this.point(EIGHT_WAYS[arrow]);
    else if (this.screen.value === 'maze' && !this.isWon) this.step(arrow, isRepeat);
    else if (!isRepeat) this.goOn();
  }

  override releaseArrow(arrow: Arrow): void {
    this.held.delete(arrow);
  }

  /** Space, Enter and the pad's A all come here as Space. */
  pressKey(code: string): boolean {
    if (code !== 'Space') return false;
    if (this.screen.value === 'animals') this.choose(ANIMAL_IDS[this.pointed.value]);
    else if (this.screen.value === 'album' || this.isWon) this.goOn();
    return true;
  }

  /** Only between mazes, so that a stray press never hides the one in play. */
  cycle(way: 1 | -1): void {
    const next = (SCREENS.indexOf(this.screen.value) + way + SCREENS.length) % SCREENS.length;
    if (this.canGoOn.value) this.show(SCREENS[next]);
  }

  watchPads: LittleListener['watchPads'] = (pads) => this.listener?.watchPads(pads);

  override click(spot: Spot): void {
    const walk = this.walkInViewTo(spot);
    if (!walk) this.refuse(spot);
    else if (walk.steps > 0) this.pilot.follow(walk, 'click');
  }

  /**
   * A small finger slips as it taps, misses the animal, and draws through walls. So a drag may begin anywhere, and
   * leads the animal from the moment that it is in its view.
   */
  override grab(spot: Spot, slack: number): DragReceiver {
    const { drag } = this;
    return {
      press: super.grab(spot, slack)?.press ?? ((at) => this.leadTo(at, slack) || this.refuse(at)),
      moveTo: (at) => (drag.isLeading ? drag.moveTo(at) : this.leadTo(at, slack)),
      lift: () => drag.lift(),
      abandon: () => drag.stop(),
    };
  }

  override interrupt(cause: Interruption): void {
    super.interrupt(cause);
    this.held.clear();
  }

  /** Only the line to the finger, which shows a child who has drawn through a wall where the animal was left. */
  protected override guides(): Guides {
    return { drag: super.guides().drag };
  }

  private endCheer(): void {
    this.canGoOn.value = true;
  }

  private walkInViewTo(spot: Spot): Route | undefined {
    const { maze, cell } = this.game.run;
    const to = maze.grid.geometry.cellAt(spot);
    return to === undefined || this.isWon ? undefined : walkInView(maze.grid, cell, to);
  }

  /** Begins a line along the corridor to that spot. Returns false if it is out of the animal's view. */
  private leadTo(spot: Spot, slack: number): boolean {
    const { grid } = this.game.run.maze;
    const walk = this.walkInViewTo(spot);
    if (!walk) return false;
    const [first, ...rest] = [...walk.cellsOn(grid)].map((cell) => grid.geometry.centre(cell));
    this.halt();
    this.drag.press(first, slack);
    for (const next of [...rest, spot]) this.drag.moveTo(next);
    return true;
  }

  /** The animal shakes its head, unless the spot is outside the maze. */
  private refuse(spot: Spot): void {
    if (this.isWon || this.game.run.maze.grid.geometry.cellAt(spot) === undefined) return;
    this.refusals.value++;
    this.game.cue('bump');
  }

  private step(arrow: Arrow, isRepeat: boolean): void {
    const { cell, maze } = this.game.run;
    this.halt();
    const way = wayOfArrow(maze.grid, cell, arrow);
    const wall = this.steering.choose(cell, arrow).way;
    if (way !== undefined) this.game.step(way, Mover.Keys);
    else if (wall !== undefined && !isRepeat) this.game.bump(wall);
  }

  private point({ x, y }: Spot): void {
    const columns = columnsOfAnimals();
    const next = this.pointed.value + Math.round(x) + columns * Math.round(y);
    if (next < 0 || next >= ANIMAL_IDS.length) return;
    this.pointed.value = next;
    this.game.cue('step', t(`little.tasks.${ANIMAL_IDS[next]}`));
  }
}

/** As in `screens.css`. */
function columnsOfAnimals(): number {
  return innerWidth > innerHeight ? 4 : 3;
}
