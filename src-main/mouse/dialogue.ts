import type { MouseCourse } from '#shared/mouse/course';
import { Markings } from '#shared/mouse/markings';
import { Micromouse } from '#shared/mouse/mouse';
import { type Misspelling, Protocol, wrongCaseIn } from '#shared/mouse/protocol';
import { Script } from '#shared/mouse/script';
import { type Limits, MAX_LINE_LENGTH } from './limits';

/** Why a run is over. `--json` prints the cause, and the detail is the limit, status or signal. */
export interface StopReason {
  readonly cause:
    | 'finished'
    | 'goal'
    | 'failed'
    | 'killed'
    | 'interrupted'
    | 'moves'
    | 'idle'
    | 'time'
    | 'lines'
    | 'long-line'
    | 'log'
    | 'unread';
  readonly detail?: number | string;
}

/** Replies to a mouse program's commands and enforces the move and line limits. `Supervisor` handles the process. */
export class Dialogue {
  readonly mouse: Micromouse;
  readonly script = new Script();
  /** The lines that were not commands. */
  readonly ignored = { count: 0, first: '' };
  /** The first ignored line that differs from a command only in letter case. */
  wrongCase: Misspelling | undefined;
  ending: StopReason | undefined;
  private readonly protocol: Protocol;
  private unfinished = '';
  private linesSinceMove = 0;
  private changes = 0;

  constructor(
    course: MouseCourse,
    readonly limits: Limits,
    private readonly untilGoal: boolean,
  ) {
    this.mouse = new Micromouse(course);
    this.protocol = new Protocol(this.mouse, new Markings(() => this.changes++));
  }

  /** Takes the program's output in chunks of any size, and returns the replies to send. */
  receive(text: string): string {
    const lines = (this.unfinished + text).split('\n');
    this.unfinished = lines.pop() ?? '';
    const answers = lines.map((line) => (this.ending ? '' : this.answer(line.replace(/\r$/, ''))));
    this.checkLength(this.unfinished);
    return answers.join('');
  }

  /** Processes a last line that has no line break. */
  endOfOutput(): void {
    if (this.unfinished) this.receive('\n');
  }

  private answer(line: string): string {
    this.checkLength(line);
    if (this.ending) return '';
    const { mouse, limits, changes } = this;
    const { moves } = mouse;
    const answer = this.protocol.execute(line);
    const moved = mouse.moves > moves;
    if (moved || this.changes > changes) this.script.add(line, mouse.moves);
    if (answer === undefined && line.trim() !== '' && this.ignored.count++ === 0) this.ignored.first = line;
    if (answer === undefined) this.wrongCase ??= wrongCaseIn(line);
    this.linesSinceMove = moved ? 0 : this.linesSinceMove + 1;
    if (this.untilGoal && mouse.hasArrived) this.ending = { cause: 'goal' };
    else if (mouse.moves >= limits.moves) this.ending = { cause: 'moves', detail: limits.moves };
    else if (this.linesSinceMove >= limits.lines) this.ending = { cause: 'lines', detail: limits.lines };
    return answer ? `${answer}\n` : '';
  }

  private checkLength(line: string): void {
    if (line.length > MAX_LINE_LENGTH) this.ending ??= { cause: 'long-line', detail: MAX_LINE_LENGTH };
  }
}
