import type { Activity } from '#renderer/shell/activity';
import type { Services } from '#renderer/shell/services';
import { Viewer } from '#renderer/shell/viewer';

/** What the pad works, if not the board. */
export interface Target {
  readonly panel: HTMLElement;
  /** Whether it shuts out the game's own buttons. */
  readonly isModal: boolean;
}

/** Decides whether the pad works the board or a panel, and which. */
export class Attention {
  /** Set while the player has left a board that could be worked, for the bars or for one card. */
  private visit: { readonly during: Activity | undefined; readonly panel: HTMLElement } | undefined;
  private cards: HTMLElement[] = [];

  constructor(
    private readonly services: Pick<Services, 'notices' | 'stage'>,
    private readonly screen: HTMLElement,
  ) {}

  /** Where the focus starts when the whole screen is open to it: on a card, what is left of one, or the tools. */
  get firstStop(): Element | null {
    return this.cards.at(-1) ?? this.screen.querySelector('.result-chip, footer');
  }

  get isOnBars(): boolean {
    return this.visit?.panel === this.screen;
  }

  toggleVisit(): void {
    this.visit = this.visit ? undefined : { during: this.services.stage.activity, panel: this.screen };
  }

  /** `wasAskedFor` is set if the pad's last press was in a panel, so that a card that opens now is its answer. */
  find(wasAskedFor: boolean): Target | undefined {
    const { screen } = this;
    const { notices, stage } = this.services;
    const { activity } = stage;
    const modal = screen.querySelector<HTMLElement>('dialog[open]') ?? screen.querySelector<HTMLElement>('[role=menu]');
    if (modal || this.visit?.during !== activity || !this.visit?.panel.isConnected) this.visit = undefined;
    const opened = this.noteCards();
    const isViewing = activity instanceof Viewer;
    const isWalking = activity?.pressArrow && (activity.readout?.status.peek() ?? 'playing') === 'playing';
    if (opened && wasAskedFor && isWalking && !isViewing) this.visit = { during: activity, panel: opened };

    const question = notices.current.peek()?.isQuestion && screen.querySelector<HTMLElement>('.notice.warning');
    const first = question || modal;
    if (first) return { panel: first, isModal: true };
    const hasBoard = isViewing || isWalking || !activity || activity.skip;
    const panel = hasBoard || this.isOnBars ? this.visit?.panel : (this.cards.at(-1) ?? screen);
    return panel && { panel, isModal: false };
  }

  /** Returns the card that has opened since the last look. */
  private noteCards(): HTMLElement | undefined {
    const opened = [...this.screen.querySelectorAll<HTMLElement>('.side-card')].filter(
      (card) => !this.cards.includes(card),
    );
    this.cards = [...this.cards.filter((card) => card.isConnected), ...opened];
    return opened.at(-1);
  }
}
