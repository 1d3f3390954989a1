import type { Page } from 'playwright-core';

/** The standard mapping, written out apart from the game's own table. */
const BUTTONS = 'A B X Y LB RB LT RT Select Start L3 R3 Up Down Left Right'.split(' ');
const WAYS: Readonly<Record<string, string>> = { N: 'Up', E: 'Right', S: 'Down', W: 'Left' };
/** Longer than the game takes no press for, after its focus has jumped. */
const SETTLE_MS = 350;

const PADS = `if (!window.pads) {
  window.pads = [0, 1, 2, 3].map((index) => ({ index, connected: false, down: [], axes: [0, 0, 0, 0], reads: 0, waiting: [] }));
  navigator.getGamepads = () => pads.map((pad) => {
    pad.reads++;
    for (const go of pad.waiting.splice(0)) go();
    const buttons = Array.from({ length: 17 }, (_, at) => pad.down.includes(at)).map((pressed) => ({ pressed, value: +pressed }));
    return pad.connected ? { index: pad.index, connected: true, mapping: 'standard', axes: pad.axes, buttons } : null;
  });
  for (const pad of pads) {
    pad.set = (state) => new Promise((resolve) => Object.assign(pad, state).waiting.push(resolve));
    pad.plug = (connected) => {
      pad.connected = connected;
      dispatchEvent(new Event(connected ? 'gamepadconnected' : 'gamepaddisconnected'));
    };
  }
}`;

/** A stand-in for `navigator.getGamepads`. Each change lasts until the game has read it. */
export class SimulatedPad {
  /** `pad` names it in the page. */
  private constructor(
    private readonly page: Page,
    private readonly pad: string,
  ) {}

  static async plugInto(page: Page, index = 1): Promise<SimulatedPad> {
    await page.evaluate(`${PADS}; pads[${index}].plug(true)`);
    return new SimulatedPad(page, `pads[${index}]`);
  }

  async unplug(): Promise<void> {
    await this.page.evaluate(`${this.pad}.plug(false)`);
  }

  reads(): Promise<number> {
    return this.page.evaluate(`${this.pad}.reads`);
  }

  /** Each is a button, or several joined by `+`. It is down for one reading, however busy the machine. */
  async tap(...chords: string[]): Promise<void> {
    for (const chord of chords)
      await this.page.evaluate(`${setDown(this.pad, chord)}.then(() => ${setDown(this.pad, '')})`);
  }

  /** These and no others. */
  async hold(chord: string): Promise<void> {
    await this.page.evaluate(setDown(this.pad, chord));
  }

  async tilt(...axes: number[]): Promise<void> {
    await this.page.evaluate(`${this.pad}.set({ axes: [${axes}] })`);
  }

  /** One tap for each of the letters N, E, S and W. */
  walk(letters: string, trigger = ''): Promise<void> {
    return this.tap(...[...letters].map((letter) => `${trigger}+${WAYS[letter]}`));
  }

  /** Looks at what has come up, as a player does before pressing on. */
  async settle(): Promise<void> {
    await this.page.evaluate(`${this.pad}.set({})`);
    await this.page.waitForTimeout(SETTLE_MS);
  }

  /** The name of what has the focus. */
  focused(): Promise<string> {
    return this.page.evaluate(() => {
      const control = document.activeElement as HTMLInputElement;
      return control.ariaLabel ?? String((control.labels?.[0] ?? control).textContent);
    });
  }
}

function setDown(pad: string, chord: string): string {
  const down = chord.split('+').filter(Boolean);
  return `${pad}.set({ down: [${down.map((name) => BUTTONS.indexOf(name))}] })`;
}
