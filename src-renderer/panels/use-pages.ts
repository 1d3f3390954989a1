import { useEffect, useRef, useState } from 'preact/hooks';
import type { Page } from '../../src-shared/ipc/records';
import { useApp } from './app-context';

export interface Pages<Row> {
  /** Undefined until the first page has come. */
  readonly rows: readonly Row[] | undefined;
  /** Absent after the last page. */
  readonly loadMore?: () => void;
  /** Shows a change at once, without asking main for the list again. */
  edit(change: (rows: readonly Row[]) => readonly Row[]): void;
}

/** A list that main hands over a page at a time. It starts afresh whenever `query` changes. */
export function usePages<Row>(load: (offset: number) => Promise<Page<Row>>, query: unknown): Pages<Row> {
  const { notices } = useApp();
  const [page, setPage] = useState<Page<Row>>();
  const latest = useRef(0);
  const fetchAfter = async (kept: readonly Row[]): Promise<void> => {
    const request = ++latest.current;
    try {
      const { rows, more } = await load(kept.length);
      if (request === latest.current) setPage({ rows: [...kept, ...rows], more });
    } catch (error) {
      notices.report(error);
    }
  };
  useEffect(() => void fetchAfter([]), [JSON.stringify(query)]);
  return {
    rows: page?.rows,
    loadMore: page?.more ? () => void fetchAfter(page.rows) : undefined,
    edit: (change) => setPage((old) => old && { ...old, rows: change(old.rows) }),
  };
}
