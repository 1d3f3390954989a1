import { meaningOf, type Value } from './matrix-fields';

/** What each field of one matrix stands for, where that depends on what else it holds. */
export class MatrixLegend {
  private readonly counts = new Map<string, number>();

  constructor(rows: Iterable<readonly string[]>) {
    for (const fields of rows) {
      for (const field of fields) {
        // Nearly every field is one of these two, and it is enough to know that there is a 1.
        if (field === '0' || (field === '1' && this.counts.has(field))) continue;
        if (meaningOf(field) !== 'strange') this.counts.set(field, (this.counts.get(field) ?? 0) + 1);
      }
    }
  }

  meaningOf(field: string): Value {
    // Stars draw a solution between walls, and the walls where nothing else does.
    if (field === '*' && !this.hasWallBut(field)) return 'wall';
    // One X among other walls marks the spot.
    if (/^x$/i.test(field) && this.counts.get(field) === 1 && this.hasWallBut(field)) return 'mark';
    return meaningOf(field);
  }

  private hasWallBut(field: string): boolean {
    for (const other of this.counts.keys()) {
      if (other.toUpperCase() !== field.toUpperCase() && meaningOf(other) === 'wall') return true;
    }
    return false;
  }
}
