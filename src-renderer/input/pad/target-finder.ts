import type { Activity } from '#renderer/shell/activity';
import type { Services } from '#renderer/shell/services';
import { Viewer } from '#renderer/shell/viewer';

/** The panel that the pad controls instead of the board. */
export interface PadTarget {
  readonly panel: HTMLElement;
  /** Whether it blocks the buttons that control the game. */
  readonly isModal: boolean;
}

/** Decides whether the pad controls the board or a panel, and which panel. */
export class TargetFinder {
  /** Set while the player has chosen to leave the board for the bars or a card. */
  private chosen: { readonly during: Activity | undefined; readonly panel: HTMLElement } | undefined;
  private cards: HTMLElement[] = [];

  constructor(
    private readonly services: Pick<Services, 'notices' | 'stage'>,
    private readonly screen: HTMLElement,
  ) {}

  /** Where the focus starts when the target is the whole screen: on a card, a minimised result or the bottom bar. */
  get firstStop(): Element | null {
    return this.cards.at(-1) ?? this.screen.querySelector('.result-chip, footer');
  }

  get isOnBars(): boolean {
    return this.chosen?.panel === this.screen;
  }

  toggleBars(): void {
    this.chosen = this.chosen ? undefined : { during: this.services.stage.activity, panel: this.screen };
  }

  /** `wasAskedFor` means that the pad's last press was in a panel, so a card that opens now should get the pad. */
  find(wasAskedFor: boolean): PadTarget | undefined {
    const { screen } = this;
    const { notices, stage } = this.services;
    const { activity } = stage;
    const modal = screen.querySelector<HTMLElement>('dialog[open]') ?? screen.querySelector<HTMLElement>('[role=menu]');
    if (modal || this.chosen?.during !== activity || !this.chosen?.panel.isConnected) this.chosen = undefined;
    const opened = this.findNewCard();
    const isViewing = activity instanceof Viewer;
    const isWalking = activity?.pressArrow && (activity.readout?.status.peek() ?? 'playing') === 'playing';
    if (opened && wasAskedFor && isWalking && !isViewing) this.chosen = { during: activity, panel: opened };

    const question = notices.current.peek()?.isQuestion && screen.querySelector<HTMLElement>('.notice.warning');
    const first = question || modal;
    if (first) return { panel: first, isModal: true };
    if (activity?.isLocked || activity?.controllers) return undefined;
    const hasBoard = isViewing || isWalking || !activity || activity.skip;
    const panel = hasBoard || this.isOnBars ? this.chosen?.panel : (this.cards.at(-1) ?? screen);
    return panel && { panel, isModal: false };
  }

  private findNewCard(): HTMLElement | undefined {
    const opened = [...this.screen.querySelectorAll<HTMLElement>('.side-card')].filter(
      (card) => !this.cards.includes(card),
    );
    this.cards = [...this.cards.filter((card) => card.isConnected), ...opened];
    return opened.at(-1);
  }
}
