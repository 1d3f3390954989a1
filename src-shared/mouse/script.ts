/** The page keeps the pose and the figures of every move. */
export const MAX_SCRIPT_MOVES = 100_000;
export const MAX_SCRIPT_LENGTH = 16_000_000;

/** The lines of a run that moved the mouse or changed a marking. Obeying them again gives the same run. */
export class Script {
  /** Set once the run has outgrown it. */
  isCut = false;
  private readonly lines: string[] = [];
  private length = 0;

  get text(): string {
    return this.lines.join('\n');
  }

  add(line: string, moves: number): void {
    this.length += line.length + 1;
    this.isCut ||= moves > MAX_SCRIPT_MOVES || this.length > MAX_SCRIPT_LENGTH;
    // A copy, since a slice would keep alive the whole piece of output that it was cut from.
    if (!this.isCut) this.lines.push([...line].join(''));
  }
}
