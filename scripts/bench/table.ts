/** What the command line asked for. An empty `row` matches every row. */
export interface Selection {
  readonly tables: readonly string[];
  readonly row: string;
}

export function selectsRow({ row }: Selection, name: string): boolean {
  return name.toLowerCase().includes(row.toLowerCase());
}

export interface Figure {
  readonly ms: number;
  readonly peakMiB?: number;
}

/** `atMost` bounds our time over the other's, and `faster` the other's over ours. */
export type Target = { readonly atMost: number; readonly withinMiB?: number } | { readonly faster: number };

export interface Row {
  readonly work: string;
  readonly ours: Figure;
  readonly against: string;
  /** Absent if it could not be measured. */
  readonly other: Figure | undefined;
  /** Absent if the row has no target. */
  readonly target?: Target;
}

/** Negative for a column that is aligned left. */
const WIDTHS = [-34, 9, 5, -28, 9, 5, 12, -16, -6];

export function printHeading(title: string): void {
  console.log(`\n${title}`);
  printLine(['Work', 'Ours, ms', 'MiB', 'Against', 'ms', 'MiB', 'Ratio', 'Target', '']);
}

export function printRow(row: Row): void {
  const { work, ours, against, other, target } = row;
  printLine([work, ...columnsOf(ours), against, ...columnsOf(other), ratioOf(row), describe(target), verdictOn(row)]);
}

function columnsOf(figure: Figure | undefined): string[] {
  return [figure?.ms.toFixed(1) ?? '-', figure?.peakMiB?.toFixed(0) ?? '-'];
}

function ratioOf({ ours, other, target }: Row): string {
  if (!other) return '-';
  if (target && 'faster' in target) return `${(other.ms / ours.ms).toFixed(1)}x faster`;
  return `${(ours.ms / other.ms).toFixed(2)}x`;
}

function describe(target: Target | undefined): string {
  if (!target) return '';
  if ('faster' in target) return `>= ${target.faster}x faster`;
  return `<= ${target.atMost}x${target.withinMiB ? `, ${target.withinMiB} MiB` : ''}`;
}

function verdictOn({ ours, other, target }: Row): string {
  if (!target) return '';
  if ('atMost' in target && (ours.peakMiB ?? 0) > (target.withinMiB ?? Infinity)) return 'MISSED';
  if (!other) return 'not compared';
  const met = 'faster' in target ? other.ms >= target.faster * ours.ms : ours.ms <= target.atMost * other.ms;
  return met ? 'met' : 'MISSED';
}

function printLine(cells: readonly string[]): void {
  const padded = cells.map((cell, at) => (WIDTHS[at] < 0 ? cell.padEnd(-WIDTHS[at]) : cell.padStart(WIDTHS[at])));
  console.log(padded.join('  ').trimEnd());
}
