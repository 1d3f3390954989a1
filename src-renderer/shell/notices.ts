import { effect, signal, untracked } from '@preact/signals';
import { t } from '../../src-shared/text/translate';
import { UserError } from '../../src-shared/text/user-error';

/** A button that may put right what went wrong, or that goes ahead in spite of a warning. */
export interface Remedy {
  readonly label: string;
  run(): void;
}

export interface Notice {
  readonly remedy?: Remedy;
  /** Set where something waits for the answer. */
  readonly isQuestion?: boolean;
  readonly text: string;
  readonly tone: 'info' | 'warning' | 'error';
}

/** Whether a notice is still true. It reads signals, and the notice goes as soon as it is not. */
export type Holds = () => boolean;

/** On top of a share for each letter, so that a long message can be read to its end. */
const SHOWN_MS = { info: 2500, warning: 4000, error: 12_000 } as const;
const MS_PER_LETTER = 35;

/** The one message that the player sees at a time. */
export class Notices {
  readonly current = signal<Notice>();
  private onGone: (() => void)[] = [];

  inform(text: string, remedy?: Remedy, holds?: Holds): void {
    this.show({ text, tone: 'info', remedy }, holds);
  }

  warn(text: string, holds?: Holds): void {
    this.show({ text, tone: 'warning' }, holds);
  }

  report(error: unknown, remedy?: Remedy): void {
    const { code, message } = UserError.wrap(error);
    if (code !== 'cancelled') this.show({ text: message, tone: 'error', remedy });
  }

  /** Resolves to true if its button is pressed, and to false if the question goes in any other way. */
  ask(text: string, label: string, holds?: Holds): Promise<boolean> {
    return new Promise((answer) => {
      this.show({ text, tone: 'warning', isQuestion: true, remedy: { label, run: () => answer(true) } }, holds);
      this.onGone.push(() => queueMicrotask(() => answer(false)));
    });
  }

  /** Takes the remedy. Returns false if there is none. */
  accept(): boolean {
    const remedy = this.current.peek()?.remedy;
    if (!remedy) return false;
    this.clear();
    remedy.run();
    return true;
  }

  clear(): void {
    for (const end of this.onGone.splice(0)) end();
    this.current.value = undefined;
  }

  private show(notice: Notice, holds: Holds = () => true): void {
    this.clear();
    this.current.value = { ...notice, text: inGameWords(notice.text) };
    const shownFor = SHOWN_MS[notice.remedy ? 'error' : notice.tone] + MS_PER_LETTER * notice.text.length;
    const timer = setTimeout(() => this.clear(), shownFor);
    const stopWatching = effect(() => void (holds() || untracked(() => this.clear())));
    this.onGone.push(() => clearTimeout(timer), stopWatching);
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
