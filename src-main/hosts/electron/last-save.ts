/** The time that the page has to quit, and after that to answer a ping. */
export const PAGE_TIMEOUT_MS = 2000;

interface CloseHooks {
  /** Tells the page to save and then request quitting. If it cannot save, it asks the player first. */
  askPage(): void;
  /** Whether one of this page's writes has failed, in which case it may be asking the player. */
  wasRefused(): boolean;
  /** Resolves once the page has run a script, which a hung page never does. */
  pingPage(): Promise<unknown>;
  /** Brings the window to the front, so that the player sees the page's question. */
  showQuestion(): void;
  savesFinished(): Promise<void>;
  quit(): void;
}

/** Holds the window open until the page's last save is written, or the player has agreed to lose it. */
export class LastSave {
  private timer?: NodeJS.Timeout;
  private written = false;

  constructor(private readonly hooks: CloseHooks) {}

  /** If this returns false, the app quits later, when the save is done. */
  mayClose(): boolean {
    if (this.written) return true;
    this.timer ??= setTimeout(() => void this.checkOnPage(), PAGE_TIMEOUT_MS);
    this.hooks.askPage();
    return false;
  }

  /** Called when the page has sent its last save. */
  async finish(): Promise<void> {
    clearTimeout(this.timer);
    await this.hooks.savesFinished();
    this.written = true;
    this.hooks.quit();
  }

  /** Called if the page has not quit in time. The window stays open only if the page responds and cannot save. */
  private async checkOnPage(): Promise<void> {
    const isAlive = await this.answersPing();
    // A slow write may still fail.
    await this.hooks.savesFinished();
    if (this.written) return;
    if (!isAlive || !this.hooks.wasRefused()) return this.finish();
    // The player may choose to stay, and the page may hang later, so the next try to close checks again.
    this.timer = undefined;
    this.hooks.showQuestion();
  }

  private answersPing(): Promise<boolean> {
    return new Promise((resolve) => {
      setTimeout(resolve, PAGE_TIMEOUT_MS, false);
      this.hooks.pingPage().then(
        () => resolve(true),
        () => resolve(false),
      );
    });
  }
}
