import { makeMaze } from '#main/engine/making/make-maze';
import type { RuleSet } from '#shared/game/rules';
import { WalkPlanner } from '#shared/game/walk-planner';
import type { Direction } from '#shared/grid/grid';
import type { Maze } from '#shared/maze/maze';
import type { Recipe } from '#shared/maze/recipe';
import type { KeySet } from '#shared/versus/controllers';
import { type CourseSize, courseRecipe } from '#shared/versus/course';
import type { GamePage } from './game-page';

/** Clockwise from up, written out apart from the game's own table. */
export const RACER_KEYS: Readonly<Record<KeySet, readonly string[]>> = {
  arrows: ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'],
  wasd: ['KeyW', 'KeyD', 'KeyS', 'KeyA'],
  ijkl: ['KeyI', 'KeyL', 'KeyK', 'KeyJ'],
  numpad: ['Numpad8', 'Numpad6', 'Numpad5', 'Numpad4'],
};
/** What `freshSeed` gives while `Math.random` gives a half. */
const SEED = '5500000000';

export function shortestWalkOf({ grid, start, exits }: Maze): Direction[] {
  return [...(new WalkPlanner(grid, () => 0).plan(start, exits[0])?.route.moves ?? [])];
}

/** A race in a real browser, whose first round has a known maze. */
export class VersusPage {
  constructor(private readonly game: GamePage) {}

  static async open(game: GamePage): Promise<VersusPage> {
    await game.choose('Race for two to four');
    await game.page.locator('.versus-lobby').waitFor();
    return new VersusPage(game);
  }

  static mazeOf(size: CourseSize, rules: RuleSet = 'classic'): Maze {
    return makeMaze(VersusPage.recipeOf(size, rules));
  }

  static recipeOf(size: CourseSize, rules: RuleSet = 'classic'): Recipe {
    return courseRecipe(size, rules, SEED);
  }

  async join(...sets: readonly KeySet[]): Promise<void> {
    for (const keys of sets) await this.game.press(RACER_KEYS[keys][0]);
  }

  /** Begins a new match from the lobby. The seed is drawn at once, so chance is fixed only for that click. */
  async start(): Promise<void> {
    await this.game.page.locator('.versus-start > :last-child:enabled').evaluate((button: HTMLElement) => {
      const { random } = Math;
      Math.random = () => 0.5;
      button.click();
      Math.random = random;
    });
    await this.game.page.locator('.versus-countdown').waitFor();
  }

  async awaitGo(): Promise<void> {
    await this.game.page.locator('.versus-countdown.go').waitFor();
  }

  /** Taps them all in one task of the page, so that no tap can become a held key. */
  async walk(keys: KeySet, moves: readonly Direction[]): Promise<void> {
    await this.game.page.evaluate(
      (codes) => {
        for (const code of codes)
          for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code, cancelable: true }));
      },
      moves.map((way) => RACER_KEYS[keys][way]),
    );
  }

  /** Of each racer, in the order of their seats. */
  steps(): Promise<number[]> {
    return this.game.page.locator('.versus-pill').evaluateAll((all) => all.map((one) => Number(one.dataset.steps)));
  }
}
