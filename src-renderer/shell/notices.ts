import { effect, signal, untracked } from '@preact/signals';
import { t } from '#shared/text/translate';
import { UserError } from '#shared/text/user-error';

/** A notice's button: it fixes the problem, or goes ahead despite the warning. */
export interface NoticeButton {
  readonly label: string;
  run(): void;
}

export interface Notice {
  readonly button?: NoticeButton;
  /** Set where something waits for the answer. */
  readonly isQuestion?: boolean;
  readonly text: string;
  readonly tone: 'info' | 'warning' | 'error';
}

/** Whether a notice is still true. It reads signals, and the notice goes as soon as it is not. */
export type Condition = () => boolean;

/** The base time. Each letter adds to it, so that a long message can be read to its end. */
const SHOWN_MS = { info: 2500, warning: 4000, error: 12_000 } as const;
const MS_PER_LETTER = 35;

/** What a notice belongs to. Both functions read signals. */
export interface NoticeScope {
  /** Changes when another activity takes the stage. */
  turn(): unknown;
  dialog(): unknown;
}

/**
 * Shows one message at a time. A message goes when the activity changes, or when its `holds` turns false. An error or a
 * question also goes with its dialog.
 */
export class Notices {
  readonly current = signal<Notice>();
  private onGone: (() => void)[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly scope: NoticeScope) {}

  inform(text: string, button?: NoticeButton, holds?: Condition): void {
    this.show({ text, tone: 'info', button }, holds);
  }

  warn(text: string, holds?: Condition, button?: NoticeButton): void {
    this.show({ text, tone: 'warning', button }, holds);
  }

  report(error: unknown, button?: NoticeButton, holds?: Condition): void {
    const { code, message } = UserError.wrap(error);
    if (code !== 'cancelled') this.show({ text: message, tone: 'error', button }, holds);
  }

  /** Resolves to true if the button is pressed, and to false if the question goes away in any other way. */
  ask(text: string, label: string, holds?: Condition): Promise<boolean> {
    return new Promise((answer) => {
      const button = { label, run: () => answer(true) };
      this.show({ text, tone: 'warning', isQuestion: true, button }, holds, () => queueMicrotask(() => answer(false)));
    });
  }

  /** Presses the notice's button. Returns false if it has none. */
  accept(): boolean {
    const button = this.current.peek()?.button;
    if (!button) return false;
    this.clear();
    button.run();
    return true;
  }

  /** Answers an open question with no. Called when the player just plays on. */
  decline(): void {
    if (this.current.peek()?.isQuestion) this.clear();
  }

  clearError(): void {
    if (this.current.peek()?.tone === 'error') this.clear();
  }

  clear(): void {
    this.stopTimer();
    for (const end of this.onGone.splice(0)) end();
    this.current.value = undefined;
  }

  /** Called while the pointer is on a message, so that it does not vanish just before a click. */
  stopTimer(): void {
    clearTimeout(this.timer);
  }

  startTimer(): void {
    const notice = this.current.peek();
    this.stopTimer();
    if (!notice || notice.isQuestion) return;
    const shownFor = SHOWN_MS[notice.button ? 'error' : notice.tone] + MS_PER_LETTER * notice.text.length;
    this.timer = setTimeout(() => this.clear(), shownFor);
  }

  private show(notice: Notice, holds: Condition = () => true, onGone = (): void => undefined): void {
    const belongs = untracked(() => this.whileHere(notice));
    // A message that is already out of date must not replace the current one.
    if (!untracked(holds)) {
      onGone();
      return;
    }
    this.clear();
    this.current.value = { ...notice, text: inGameWords(notice.text) };
    this.startTimer();
    const stopWatching = effect(() => void ((belongs() && holds()) || untracked(() => this.clear())));
    this.onGone.push(stopWatching, onGone);
  }

  private whileHere({ tone, isQuestion }: Notice): Condition {
    const { turn, dialog } = this.scope;
    const [ownTurn, ownDialog] = [turn(), dialog()];
    const endsWithDialog = isQuestion || (tone === 'error' && ownDialog !== undefined);
    return () => turn() === ownTurn && (!endsWithDialog || dialog() === ownDialog);
  }
}

const CONTROLS = {
  '--invert': 'preview.invert',
  '--no-invert': 'preview.invert',
  '--start': 'preview.start',
  '--exit': 'preview.exit',
  '--thin': 'preview.thin',
  '--from-format': 'preview.openAs',
  '--wall-char': 'drawn.naming.wall',
  '--floor-char': 'drawn.naming.floor',
  '--axes xy': 'drawn.naming.xy',
  '--axes yx': 'drawn.naming.yx',
} as const;

/** Messages about files name the console's flags. This names the game's controls in their place. */
export function inGameWords(text: string): string {
  return text.replace(
    /--(invert|no-invert|start|exit|thin|from-format|wall-char|floor-char|axes xy|axes yx)(?![\w-])/g,
    (flag) => `“${t(CONTROLS[flag as keyof typeof CONTROLS])}”`,
  );
}
