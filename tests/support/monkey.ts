import { Random } from '#main/engine/random/random';
import { makeShareCode } from '#main/formats/share-code/share-code';
import { codeOfExpedition } from '#shared/expedition/plan';
import { codeOfPuzzle } from '#shared/game/puzzles';
import { codeOfHunt } from '#shared/hunt/plan';
import { DEVICES, Drag, playerPixel } from './drag';
import type { GamePage } from './game-page';
import { KINDS, recipeOf } from './grids';
import { RACER_KEYS } from './versus-page';

export const ACTIONS = Number(process.env.MAZEWRIGHT_STRESS ?? 400);

const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];
const KEYS =
  'F1 F2 F3 F5 F7 F10 Home h v p p u r n c l k b i j x y o m t g 0 1 2 3 - = / Space Tab Enter Control+e Control+p Control+, e e z [ ] . PageUp PageDown Control+z Control+y'.split(
    ' ',
  );
/** Pasted, they lead into the modes and onto other grids, which clicks alone would seldom reach. */
const CODES = [
  ...['3', '41', '63', '70', '75', '112'].map(codeOfPuzzle),
  codeOfExpedition('7'),
  codeOfHunt('7'),
  ...Object.keys(KINDS).map((kind) => makeShareCode(recipeOf(kind, 9, 7))),
];
const COUNTDOWN_MS = 2400;
/** What would end the program or open the system's own windows. */
const OFF_LIMITS = /^(Quit|Open…|Solve a picture|Save|Export$|Full screen)/;

/** Seeded nonsense at the controls. */
export class Monkey {
  private readonly random: Random;
  private hasRaced = false;

  constructor(private readonly game: GamePage) {
    this.random = new Random(process.env.MAZEWRIGHT_SEED ?? 'stress', 'carving');
  }

  /** Looking first and then clicking would not do, since a menu can slide under the pointer in between. */
  async fenceOff(): Promise<void> {
    await this.game.page.evaluate((source) => {
      const guard = (event: Event) => {
        const label = (event.target as Element).closest('button')?.textContent ?? '';
        if (!new RegExp(source).test(label)) return;
        event.stopPropagation();
        event.preventDefault();
      };
      addEventListener('click', guard, { capture: true });
    }, OFF_LIMITS.source);
  }

  async act(): Promise<void> {
    const { game, random } = this;
    const { page } = game;
    const { width, height } = page.viewportSize() as { width: number; height: number };
    const roll = random.below(100);
    if (roll < 2) await this.game.paste(this.pick(CODES));
    else if (roll < 3) await this.enterEditor();
    else if (roll < 4) await this.race();
    else if (roll < 9) await this.drag(width, height);
    else if (roll < 14) await this.dragPlayer();
    else if (roll < 35)
      await this.pressUnlessOffLimits(this.pick(['', '', '', 'Shift+', 'Control+']) + this.pick(ARROWS));
    else if (roll < 55) await this.pressUnlessOffLimits(this.pick(KEYS));
    else if (roll < 67) await this.closePanel();
    else if (roll < 80) await this.clickUnlessOffLimits(random.below(width), random.below(height));
    else if (roll < 93) await this.clickAControl();
    else if (roll < 98) await page.mouse.wheel(0, random.below(800) - 400);
    else await page.setViewportSize({ width: 800 + random.below(500), height: 600 + random.below(200) });
  }

  /** Returns whether there was one. With none open, Esc would quit. */
  async closePanel(): Promise<boolean> {
    return this.game.page.evaluate(() => {
      // In one task with the look, so that the panel cannot close by itself in between.
      const open = document.querySelector('dialog, .menu, .side-card, .transport') !== null;
      if (open)
        document.activeElement?.dispatchEvent(
          new KeyboardEvent('keydown', { key: 'Escape', bubbles: true, cancelable: true }),
        );
      return open;
    });
  }

  /** With a yes to each of its two questions. */
  private async enterEditor(): Promise<void> {
    for (const key of ['e', 'Enter', 'Enter']) {
      await this.pressUnlessOffLimits(key);
      await this.game.page.waitForTimeout(50);
    }
  }

  /** Opens a race, lets a few join and start it, and presses their keys. The other actions then go on in it. */
  private async race(): Promise<void> {
    const { game, random } = this;
    if (await game.page.locator('dialog, .menu').count()) return;
    await game.press('Control+k');
    await game.page.evaluate(() => document.querySelector<HTMLElement>('#command-versus')?.click());
    await game.page.waitForTimeout(200);
    const keys = Object.values(RACER_KEYS).flat();
    for (let left = 4 + random.below(20); left > 0; left--)
      await this.pressUnlessOffLimits(left % 6 === 1 ? 'Enter' : this.pick(keys));
    // Only one countdown is waited out, since each takes seconds.
    await game.page.waitForTimeout(200);
    if (this.hasRaced || !(await game.page.locator('.versus-countdown').count())) return;
    this.hasRaced = true;
    await game.page.waitForTimeout(COUNTDOWN_MS);
    for (let left = 60; left > 0; left--) await game.page.keyboard[this.pick(['down', 'up'] as const)](this.pick(keys));
    for (const key of keys) await game.page.keyboard.up(key);
  }

  /** A race takes the keys of most commands. */
  async leaveRace(): Promise<void> {
    await this.game.page.evaluate(() => document.querySelector<HTMLElement>('.versus-bar button')?.click());
  }

  /** From the board to anywhere, the outside too, with a key on the way. */
  private async drag(width: number, height: number): Promise<void> {
    const { random } = this;
    const { page } = this.game;
    const [x, y] = [random.below(width), random.below(height)];
    if (!(await page.evaluate(([x, y]) => document.elementFromPoint(x, y)?.matches('.maze'), [x, y]))) return;
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(random.below(width + 100) - 50, random.below(height + 100) - 50, { steps: 2 });
    if (random.below(4) === 0) await this.pressUnlessOffLimits(this.pick(KEYS));
    await page.mouse.up();
  }

  /** A scribble from the player, with a key on the way. */
  private async dragPlayer(): Promise<void> {
    const { random } = this;
    const { page } = this.game;
    const from = await playerPixel(page);
    if (!from || !(await page.evaluate(([x, y]) => document.elementFromPoint(x, y)?.matches('.maze'), from))) return;
    const drag = new Drag(page, this.pick(DEVICES));
    const near = () => from.map((at) => Math.max(0, at + random.below(200) - 100));
    await drag.press(from);
    await drag.moveThrough(near(), near());
    if (random.below(3) === 0) await this.pressUnlessOffLimits(this.pick(KEYS));
    await drag.moveThrough(near());
    await drag.lift();
  }

  /** The settings are left alone, so that the checks afterwards know the keys and the language. In the search, Enter could quit. */
  private async pressUnlessOffLimits(key: string): Promise<void> {
    const isOffLimits = await this.game.page.evaluate(
      () => document.querySelector('.settings, .found-commands') !== null,
    );
    if (!isOffLimits) await this.game.press(key);
  }

  private async clickUnlessOffLimits(x: number, y: number): Promise<void> {
    const { page } = this.game;
    const opensWindow = await page.evaluate(
      ([x, y]) => Boolean(document.elementFromPoint(x, y)?.closest('select, [type=color], [type=date], .bindings')),
      [x, y],
    );
    if (!opensWindow) await page.mouse.click(x, y);
  }

  private async clickAControl(): Promise<void> {
    const middles = await this.game.page.evaluate(() => {
      const within = document.querySelector('dialog, .menu') ?? document;
      return [...within.querySelectorAll('button, input')].map((control) => {
        const { x, y, width, height } = control.getBoundingClientRect();
        return [Math.round(x + width / 2), Math.round(y + height / 2)];
      });
    });
    if (middles.length === 0)
      throw new Error(`The game has ended: ${await this.game.text('notice')} ${this.game.host.stderr()}`);
    const [x, y] = this.pick(middles);
    await this.clickUnlessOffLimits(x, y);
  }

  private pick<Item>(items: readonly Item[]): Item {
    return items[this.random.below(items.length)];
  }
}
