import { CAMPAIGN_LENGTH, type Grade, type PuzzleId, sourceOf } from '#shared/game/puzzles';
import { freshSeed } from '#shared/maze/seed';
import type { Client } from '../host/client';

/** Knows which puzzle comes next, and has main find an endless one before it is asked for. */
export class NextPuzzles {
  private readonly waiting = new Map<Grade, PuzzleId>();

  constructor(private readonly client: Client) {}

  /** The same one until it has been played. */
  endless(grade: Grade): PuzzleId {
    // In hexadecimal, so that a code has no O or I to take for a digit.
    const puzzle = this.waiting.get(grade) ?? `${grade}-${Number(freshSeed()).toString(16)}`;
    this.waiting.set(grade, puzzle);
    this.client.tell('puzzle.prepare', { puzzle });
    return puzzle;
  }

  /** Call it as a puzzle begins. After a daily, or the campaign's last, comes an endless one. */
  after(puzzle: PuzzleId): PuzzleId {
    const source = sourceOf(puzzle);
    if (source?.kind === 'campaign' && source.number < CAMPAIGN_LENGTH) return String(source.number + 1);
    const grade = source?.kind === 'endless' ? source.grade : 'medium';
    if (this.waiting.get(grade) === puzzle) this.waiting.delete(grade);
    return this.endless(grade);
  }
}
