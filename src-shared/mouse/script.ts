/** Limited because the page stores the pose and statistics of every move. */
export const MAX_SCRIPT_MOVES = 100_000;
export const MAX_SCRIPT_LENGTH = 16_000_000;

/** The commands of a run that moved the mouse or changed a marking. Executing them again replays the run. */
export class Script {
  /** Set once the run exceeds a limit. Later commands are dropped. */
  isCut = false;
  private readonly lines: string[] = [];
  private length = 0;

  get text(): string {
    return this.lines.join('\n');
  }

  add(line: string, moves: number): void {
    this.length += line.length + 1;
    this.isCut ||= moves > MAX_SCRIPT_MOVES || this.length > MAX_SCRIPT_LENGTH;
    // Copy the string, because a slice would keep the whole chunk of output in memory.
    if (!this.isCut) this.lines.push([...line].join(''));
  }
}
