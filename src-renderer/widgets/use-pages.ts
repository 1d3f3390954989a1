import { useEffect, useRef, useState } from 'preact/hooks';
import type { ListPage } from '#shared/game/ids';
import { PAGE_SIZE } from '#shared/ipc/records';
import { useShell } from './shell-context';

export interface Pages<Row> {
  /** Undefined until the first page has come. */
  readonly rows: readonly Row[] | undefined;
  /** Absent after the last page. */
  readonly loadMore?: () => void;
  /** Fetches all the shown rows again. */
  readonly reload: () => void;
  /** Changes rows in place, even if their order is now out of date. */
  edit(change: (rows: readonly Row[]) => readonly Row[]): void;
}

/** A list that main hands over a page at a time. It starts afresh whenever `query` changes. */
export function usePages<Row>(load: (offset: number) => Promise<ListPage<Row>>, query: unknown): Pages<Row> {
  const { notices } = useShell();
  const [page, setPage] = useState<ListPage<Row>>();
  const latest = useRef({ load, request: 0, pages: 1, isAdding: false });
  latest.current.load = load;
  // Always fetch from the first page. A change can move rows between pages, and continuing from an offset would skip
  // some.
  const fetch = async (pages: number): Promise<void> => {
    const request = ++latest.current.request;
    latest.current.pages = pages;
    let all: ListPage<Row> = { rows: [], more: true };
    try {
      for (let at = 0; at < pages && all.more; at++) {
        const { rows, more } = await latest.current.load(at * PAGE_SIZE);
        all = { rows: [...all.rows, ...rows], more };
      }
      if (request === latest.current.request) setPage(all);
    } catch (error) {
      notices.report(error);
    }
  };
  // Each fetch drops the one before, so on a slow machine repeated clicks would keep the next page from ever showing.
  const loadMore = async (): Promise<void> => {
    if (latest.current.isAdding) return;
    latest.current.isAdding = true;
    await fetch(latest.current.pages + 1);
    latest.current.isAdding = false;
  };
  useEffect(() => void fetch(1), [JSON.stringify(query)]);
  return {
    rows: page?.rows,
    loadMore: page?.more ? loadMore : undefined,
    reload: () => void fetch(latest.current.pages),
    edit: (change) => setPage((old) => old && { ...old, rows: change(old.rows) }),
  };
}
