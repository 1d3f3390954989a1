/** How long the page gets to quit, and then how long to show that it has not hung. */
export const PAGE_TIMEOUT_MS = 2000;

export interface Leaving {
  /** Has the page save, and then ask to quit. If it cannot save, it asks the player first. */
  askPage(): void;
  /** Whether the disk has refused one of this page's writes, so that it may be asking the player. */
  wasRefused(): boolean;
  /** Resolves once the page has run a script, which a hung page never does. */
  pingPage(): Promise<unknown>;
  /** The page is alive and the decision is the player's. */
  showQuestion(): void;
  savesFinished(): Promise<void>;
  quit(): void;
}

/** Holds the window open until the page's last save is written, or the player has agreed to lose it. */
export class LastSave {
  private timer?: NodeJS.Timeout;
  private written = false;

  constructor(private readonly leaving: Leaving) {}

  /** If not, the app quits by itself once it may. */
  mayClose(): boolean {
    if (this.written) return true;
    this.timer ??= setTimeout(() => void this.checkOnPage(), PAGE_TIMEOUT_MS);
    this.leaving.askPage();
    return false;
  }

  /** The page has sent all that it is going to. */
  async finish(): Promise<void> {
    clearTimeout(this.timer);
    await this.leaving.savesFinished();
    this.written = true;
    this.leaving.quit();
  }

  /** The page has not quit in time. Only one that is alive and cannot save may keep its window open. */
  private async checkOnPage(): Promise<void> {
    const isAlive = await this.answersPing();
    // A slow write may yet be refused.
    await this.leaving.savesFinished();
    if (this.written) return;
    if (!isAlive || !this.leaving.wasRefused()) return this.finish();
    // The player may choose to stay, and the page may hang later, so the next try to close checks again.
    this.timer = undefined;
    this.leaving.showQuestion();
  }

  private answersPing(): Promise<boolean> {
    return new Promise((resolve) => {
      setTimeout(resolve, PAGE_TIMEOUT_MS, false);
      this.leaving.pingPage().then(
        () => resolve(true),
        () => resolve(false),
      );
    });
  }
}
