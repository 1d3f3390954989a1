import { signal } from '@preact/signals';
import { UserError } from '../../src-shared/text/user-error';
import { inGameWords } from '../exchange/game-words';

/** A button that may put right what went wrong, or that goes ahead in spite of a warning. */
export interface Remedy {
  readonly label: string;
  run(): void;
}

export interface Notice {
  readonly remedy?: Remedy;
  readonly text: string;
  readonly tone: 'info' | 'warning' | 'error';
}

/** On top of a share for each letter, so that a long message can be read to its end. */
const SHOWN_MS = { info: 2500, warning: 4000, error: 12_000 } as const;
const MS_PER_LETTER = 35;

/** The one message that the player sees at a time. */
export class Notices {
  readonly current = signal<Notice>();
  private timer: ReturnType<typeof setTimeout> | undefined;

  inform(text: string): void {
    this.show({ text, tone: 'info' });
  }

  warn(text: string, remedy?: Remedy): void {
    this.show({ text, tone: 'warning', remedy });
  }

  report(error: unknown, remedy?: Remedy): void {
    const { code, message } = UserError.wrap(error);
    if (code !== 'cancelled') this.show({ text: message, tone: 'error', remedy });
  }

  clear(): void {
    clearTimeout(this.timer);
    this.current.value = undefined;
  }

  private show(notice: Notice): void {
    this.clear();
    this.current.value = { ...notice, text: inGameWords(notice.text) };
    this.timer = setTimeout(
      () => this.clear(),
      SHOWN_MS[notice.remedy ? 'error' : notice.tone] + MS_PER_LETTER * notice.text.length,
    );
  }
}
