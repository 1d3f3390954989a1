import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { decode } from 'fast-png';
import type { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { type HostOptions, type RunningHost, startHost } from './browser-host';
import { tap } from './keys';
import { dropBlur, setPace } from './pace';

export interface GameOptions extends HostOptions {
  readonly context?: BrowserContextOptions;
  /** Added to the page's address. */
  readonly query?: string;
  /** False leaves out the blur behind a pause. */
  readonly blur?: boolean;
}

const ARROWS: Record<string, string> = { N: 'ArrowUp', E: 'ArrowRight', S: 'ArrowDown', W: 'ArrowLeft', '.': '.' };

/** The built game in a real browser, worked through real keys and a real mouse. */
export class GamePage {
  /** Uncaught errors, and whatever the page or its security policy logged as one. */
  readonly errors: string[] = [];
  private lastClick?: { left: number; top: number; at: number };

  private constructor(
    readonly page: Page,
    private readonly runningHost?: RunningHost,
  ) {
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message));
    page.on('console', (message) => {
      const text = `${message.text()} ${message.location().url}`;
      // The browser fetches the tab's icon when it likes, which can be after the player has quit.
      if (message.type() === 'error' && !/ERR_CONNECTION_REFUSED .*\/icon-[\w-]+\.svg$/.test(text))
        this.errors.push(text);
    });
  }

  static async open(browser: Browser, options: GameOptions = {}): Promise<GamePage> {
    const [host, page] = await Promise.all([
      startHost(options),
      browser
        .newContext({ viewport: { width: 1280, height: 800 }, locale: 'en-GB', ...options.context })
        .then((context) => context.newPage()),
    ]);
    const game = new GamePage(page, host);
    if (options.blur === false) await dropBlur(page);
    game.page.setDefaultTimeout(30_000);
    await setPace(game.page);
    await game.page.goto(host.url + (options.query ?? ''));
    await game.page
      .getByTestId('size')
      .filter({ hasText: /×|rings?/ })
      .waitFor();
    return game;
  }

  /** A maze that was sent as a page. It has no host. */
  static async ofFile(context: BrowserContext, path: string): Promise<GamePage> {
    const game = new GamePage(await context.newPage());
    await setPace(game.page);
    await game.page.goto(pathToFileURL(path).href);
    await game.page.getByTestId('steps').waitFor();
    return game;
  }

  get host(): RunningHost {
    if (!this.runningHost) throw new Error('A sent page has no host.');
    return this.runningHost;
  }

  async close(): Promise<void> {
    await this.page.context().close();
    await this.host.stop();
  }

  async text(handle: string): Promise<string> {
    return (await this.page.getByTestId(handle).allTextContents()).join();
  }

  async number(handle: string): Promise<number> {
    return Number(await this.text(handle));
  }

  async outcome(): Promise<string | null> {
    return this.page.getByTestId('outcome').getAttribute('data-result', { timeout: 60_000 });
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await tap(this.page, key);
  }

  /** Pastes without the clipboard, which needs a permission. */
  async paste(text: string): Promise<void> {
    await this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      document.activeElement?.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, text);
  }

  /** Saves and quits, through the menu: Esc would first end a pause. */
  async quit(): Promise<void> {
    while (await this.page.getByRole('dialog').count()) await this.press('Escape');
    await this.page.getByTitle('Menu').click();
    await this.page.getByRole('menuitem', { name: /^Quit/ }).dispatchEvent('click');
    await this.host.exited;
  }

  /** Runs any command with the mouse alone. */
  async choose(command: string): Promise<void> {
    await this.page.locator('#main-menu').click();
    await this.page.locator('.menu-search button').click();
    await this.page.getByRole('option').getByText(command).first().click();
  }

  /** Holds Esc until Home opens. In any other mode it does nothing. */
  async leaveLittleOnes(): Promise<void> {
    if ((await this.page.locator('.little-foot').count()) === 0) return;
    await this.page.keyboard.down('Escape');
    await this.page.locator('dialog .home').waitFor();
    await this.page.keyboard.up('Escape');
  }

  /** Scenery and lamps shade the colours that `count` looks for. */
  async dropScenery(): Promise<void> {
    await this.press('Control+,');
    await this.page.getByLabel('Scenery and torchlight').uncheck();
    await this.press('Escape');
  }

  /** Whether the menu shows a tick beside a command. */
  async isTicked(command: string): Promise<boolean> {
    await this.page.locator('#main-menu').click();
    const isTicked = await this.page.getByRole('menuitemcheckbox', { name: command }).isChecked();
    await this.press('Escape');
    return isTicked;
  }

  /** Opens the dialog's folded fields. */
  async unfold(): Promise<void> {
    await this.page.locator('dialog .fold > summary').first().click();
  }

  /** Chooses one of a dialog's pictures, such as a grid, an outline or a format, by its id. `triangle` is the grid. */
  async pick(id: string): Promise<void> {
    await this.page.locator(`.picture-choices [value="${id}"]`).first().check();
  }

  async showScoreTables(): Promise<void> {
    await this.press('b');
    await this.page.getByLabel('Played').waitFor();
  }

  /** Keeps the page's requests on a channel from main, until the returned function sends and counts them. */
  async holdBack(channel: string): Promise<() => Promise<number>> {
    const release = await this.page.evaluateHandle((channel) => {
      const { send } = WebSocket.prototype;
      const held: (() => void)[] = [];
      WebSocket.prototype.send = function (data: Uint8Array<ArrayBuffer>) {
        if (new TextDecoder().decode(data).includes(channel)) held.push(send.bind(this, data.slice()));
        else send.call(this, data);
      };
      return () => {
        WebSocket.prototype.send = send;
        for (const go of held) go();
        return held.length;
      };
    }, channel);
    return () => release.evaluate((go) => go());
  }

  /** Gives every text that an element shows from now on, however briefly. */
  async watch(selector: string): Promise<() => Promise<string[]>> {
    const texts = await this.page.evaluateHandle((selector) => {
      const seen: string[] = [];
      const note = () => seen.push(document.querySelector(selector)?.textContent ?? '');
      new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true });
      return seen;
    }, selector);
    return () => texts.jsonValue();
  }

  /** Taps one arrow for each of the letters N, E, S and W. */
  async walk(letters: string): Promise<void> {
    await this.press(...[...letters].map((letter) => ARROWS[letter]));
  }

  /** The same through any wall, and a wait for each dot. */
  async force(letters: string): Promise<void> {
    await this.press(...[...letters].map((letter) => (letter === '.' ? 'Space' : `Shift+${ARROWS[letter]}`)));
  }

  /** Where the maze lies in the window, once the camera has come to rest. */
  async view(): Promise<{ x: number; y: number; scale: number }> {
    const view = await this.page.evaluate(async () => {
      const canvas = document.querySelector('.maze') as HTMLElement;
      for (let last: string | undefined, same = 0; same < 6; last = canvas.dataset.view) {
        await new Promise(requestAnimationFrame);
        same = canvas.dataset.view === last ? same + 1 : 0;
      }
      return String(canvas.dataset.view)
        .split(' ')
        .map((number) => Number(number) / devicePixelRatio);
    });
    return { x: view[0], y: view[1], scale: view[2] };
  }

  /** The middle of a cell. Halves name its sides. */
  async pixelOf(x: number, y: number): Promise<[number, number]> {
    const view = await this.view();
    return [view.x + (x + 0.5) * view.scale, view.y + (y + 0.5) * view.scale];
  }

  async hover(x: number, y: number): Promise<void> {
    await this.page.mouse.move(...(await this.pixelOf(x, y)));
  }

  /** One click. Close to the last one, it first waits until the two cannot pass for a double click. */
  async click(x: number, y: number): Promise<void> {
    const [left, top] = await this.pixelOf(x, y);
    const last = this.lastClick;
    if (last && Math.hypot(left - last.left, top - last.top) < 30)
      await sleep(Math.max(0, last.at + 550 - performance.now()));
    await this.page.mouse.click(left, top);
    this.lastClick = { left, top, at: performance.now() };
  }

  /** How many pixels have one of the style sheet's colours: in a cell, or on the whole board. */
  async count(token: string, cell?: [number, number]): Promise<number> {
    const { x, y, scale } = await this.view();
    const wanted = await this.page.evaluate((name) => {
      const probe = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
      probe.fillStyle = getComputedStyle(document.querySelector('.maze') as Element).getPropertyValue(`--${name}`);
      probe.fillRect(0, 0, 1, 1);
      return [...probe.getImageData(0, 0, 1, 1).data];
    }, token);
    const { width, height } = this.page.viewportSize() as { width: number; height: number };
    const clip = cell
      ? { x: x + cell[0] * scale, y: y + cell[1] * scale, width: scale, height: scale }
      : { x: Math.max(x, 0), y: 62, width: width - Math.max(x, 0), height: height - 126 };
    const { data, channels } = decode(await this.page.screenshot({ clip }));
    let found = 0;
    for (let at = 0; at < data.length; at += channels) {
      if ([0, 1, 2].every((channel) => Math.abs(data[at + channel] - wanted[channel]) <= 6)) found++;
    }
    return found;
  }
}
