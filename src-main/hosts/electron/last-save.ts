/** A page that has hung must not keep its window open. */
const PATIENCE_MS = 2000;

export interface Leaving {
  /** Has the page save, and then ask to quit. */
  askPage(): void;
  savesFinished(): Promise<void>;
  quit(): void;
}

/** Holds the window open until the page's last save is written. */
export class LastSave {
  private timer?: NodeJS.Timeout;
  private written = false;

  constructor(private readonly leaving: Leaving) {}

  /** If not, the app quits by itself once it may. */
  mayClose(): boolean {
    if (!this.written && this.timer === undefined) {
      this.timer = setTimeout(() => void this.finish(), PATIENCE_MS);
      this.leaving.askPage();
    }
    return this.written;
  }

  /** The page has sent all that it is going to. */
  async finish(): Promise<void> {
    clearTimeout(this.timer);
    await this.leaving.savesFinished();
    this.written = true;
    this.leaving.quit();
  }
}
