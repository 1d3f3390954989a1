import { z } from 'zod';
import { MODES, type ModeId, PLAIN_TERMS, type Terms } from '#shared/modes/registry';
import { jsonOrUndefined } from './rows';

/** How one mode keeps its terms in a row of `sessions`. */
export interface TermsColumns<T extends Terms = Terms> {
  /** A column that is null in the rows of every other mode. Only the plain mode has none. */
  readonly marker?: string;
  /** Takes the whole row. */
  readonly read: z.ZodType<T>;
  /** The values, by the names of their columns. */
  write(terms: T): Record<string, string | number | null>;
}

/** Keeps these fields of the terms as JSON, in a column of `sessions` that is named after the mode. */
export function jsonColumn<T extends Terms>(mode: T['mode'], fields: z.ZodType<Omit<T, 'mode'>>): TermsColumns<T> {
  return {
    marker: mode,
    read: z
      .object({ [mode]: z.string().transform(jsonOrUndefined).pipe(fields) })
      .transform((row) => ({ mode, ...row[mode] }) as T),
    write: (terms) => ({ [mode]: JSON.stringify(fields.parse(terms)) }),
  };
}

export type StoredModes = Readonly<Record<ModeId, { readonly columns: TermsColumns }>>;

/** The field that `TermsCodec.withTerms` adds. It is undefined in a damaged row, which this refuses. */
export const storedTerms = z.custom<Terms>(Boolean);

/** Reads and writes the terms in `sessions`, for any mode. */
export class TermsCodec {
  /** An SQL expression that gives the `undo` of a row's mode. */
  readonly undo: string;
  /** An SQL condition: the row's mode does not have `resumesItself`. */
  readonly isResumedAtStart: string;
  private readonly marked: readonly { readonly id: ModeId; readonly marker: string }[];

  constructor(private readonly modes: StoredModes) {
    this.marked = (Object.keys(modes) as ModeId[]).flatMap((id) => {
      const { marker } = modes[id].columns;
      return marker ? { id, marker } : [];
    });
    const cases = this.marked.map(({ id, marker }) => `WHEN ${marker} IS NOT NULL THEN '${MODES[id].undo}'`);
    this.undo = `CASE ${cases.join(' ')} ELSE '${MODES[PLAIN_TERMS.mode].undo}' END`;
    const others = this.marked.filter(({ id }) => MODES[id].resumesItself);
    this.isResumedAtStart = ['TRUE', ...others.map(({ marker }) => `${marker} IS NULL`)].join(' AND ');
  }

  /** Adds `terms` to a row that was selected with `sessions.*`. */
  withTerms(row: unknown): unknown {
    if (!row) return undefined;
    const id = this.marked.find(({ marker }) => Reflect.get(row, marker) !== null)?.id ?? PLAIN_TERMS.mode;
    return { ...row, terms: this.modes[id].columns.read.safeParse(row).data };
  }

  columnsOf(terms: Terms): Record<string, unknown> {
    return this.modes[terms.mode].columns.write(terms);
  }
}
