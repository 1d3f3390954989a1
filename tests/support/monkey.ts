import { Random } from '../../src-main/random/random';
import type { GamePage } from './game-page';

const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];
const KEYS =
  'F1 F2 F3 F5 F7 F10 Home h v p p u r n c l k b i j x y o m t g 0 - = / Space Tab Enter Control+e Control+p Control+,'.split(
    ' ',
  );
/** What would end the program, open the system's own windows, or leave the controls unknown to the checks. */
const OFF_LIMITS = /^(Quit|Open…|Save|Export$|Full screen)/;

/** Seeded nonsense at the controls. */
export class Monkey {
  private readonly random: Random;

  constructor(
    private readonly game: GamePage,
    seed: string,
  ) {
    this.random = new Random(seed, 'carving');
  }

  async act(): Promise<void> {
    const { game, random } = this;
    const { page } = game;
    const { width, height } = page.viewportSize() as { width: number; height: number };
    const roll = random.below(100);
    if (roll < 35) await game.press(this.pick(['', '', '', 'Shift+', 'Control+']) + this.pick(ARROWS));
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

  private async pressUnlessOffLimits(key: string): Promise<void> {
    const rebinding = await this.game.page.evaluate(() => Boolean(document.activeElement?.closest('.settings')));
    const focused = await this.game.page.evaluate(() => document.activeElement?.closest('button')?.textContent ?? '');
    if (!rebinding && !OFF_LIMITS.test(focused)) await this.game.press(key);
  }

  private async clickUnlessOffLimits(x: number, y: number): Promise<void> {
    const { page } = this.game;
    const label = await page.evaluate(
      ([x, y]) => {
        const target = document.elementFromPoint(x, y);
        return target?.closest('select, [type=color], [type=date], .bindings')
          ? 'Save'
          : (target?.closest('button')?.textContent ?? '');
      },
      [x, y],
    );
    if (!OFF_LIMITS.test(label)) await page.mouse.click(x, y);
  }

  private async clickAControl(): Promise<void> {
    const middles = await this.game.page.evaluate(() => {
      const within = document.querySelector('dialog, .menu') ?? document;
      return [...within.querySelectorAll('button, input')].map((control) => {
        const { x, y, width, height } = control.getBoundingClientRect();
        return [Math.round(x + width / 2), Math.round(y + height / 2)];
      });
    });
    const [x, y] = this.pick(middles);
    await this.clickUnlessOffLimits(x, y);
  }

  private pick<Item>(items: readonly Item[]): Item {
    return items[this.random.below(items.length)];
  }
}
