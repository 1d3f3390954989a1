import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useIsInSight } from '#renderer/widgets/hooks';
import type { BookOutline, PageContents } from '#shared/print/book';
import { t } from '#shared/text/translate';
import type { PageLoader } from './page-loader';
import { PageView } from './page-view';

/** A maze by its position, or else a page that has no maze to change. Both count from 0. */
export type BookSpot =
  { readonly position: number; readonly page?: undefined } | { readonly page: number; readonly position?: undefined };

interface GridProps {
  readonly loader: PageLoader;
  readonly outline: BookOutline;
  readonly chosen: BookSpot;
  readonly onChoose: (spot: BookSpot) => void;
  readonly onMove: (from: number, to: number) => void;
}

export function pageOfSpot({ pages }: BookOutline, spot: BookSpot): number {
  if (spot.page !== undefined) return Math.min(spot.page, pages.length - 1);
  return Math.max(
    0,
    pages.findIndex(({ slots }) => slots.some(({ position }) => position === spot.position)),
  );
}

export function spotsOn({ isAnswers, slots }: PageContents, page: number): BookSpot[] {
  return isAnswers || slots.length === 0 ? [{ page }] : slots.map(({ position }) => ({ position }));
}

/** Every page of a book. A maze is chosen by a click or the arrow keys, and moved by dragging it onto another. */
export function PageGrid({ loader, outline, chosen, onChoose, onMove }: GridProps): VNode {
  const ref = useRef<HTMLOListElement>(null);
  const dragged = useRef<number>(undefined);
  const [target, setTarget] = useState<number>();
  const isChosen = ({ page, position }: BookSpot): boolean => page === chosen.page && position === chosen.position;
  const hasOnePerPage = outline.pages.every(({ isAnswers, slots }) => isAnswers || slots.length < 2);
  const chosenPage = pageOfSpot(outline, chosen);

  const chosenButton = (): HTMLElement | null | undefined => ref.current?.querySelector('[aria-current=true]');
  useLayoutEffect(() => chosenButton()?.focus(), []);
  useLayoutEffect(() => {
    const button = chosenButton();
    // A removed maze may have taken the focus with it.
    const isFocusHere = ref.current?.contains(document.activeElement) || !document.activeElement?.matches('dialog *');
    if (isFocusHere) button?.focus({ preventScroll: true });
    button?.closest('li')?.scrollIntoView({ block: 'nearest' });
  }, [chosen.page, chosen.position, outline.pages.length]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const columns = getComputedStyle(ref.current as Element).gridTemplateColumns.split(' ').length;
    const spots = outline.pages.flatMap(spotsOn);
    const at = spots.findIndex(isChosen);
    const firstOn = (page: number): BookSpot | undefined =>
      outline.pages[page] && spotsOn(outline.pages[page], page)[0];
    const next: Record<string, BookSpot | undefined> = {
      ArrowLeft: spots[at - 1],
      ArrowRight: spots[at + 1],
      ArrowUp: firstOn(chosenPage - columns),
      ArrowDown: firstOn(chosenPage + columns),
      Home: spots[0],
      End: spots.at(-1),
    };
    if (!(event.key in next)) return;
    event.preventDefault();
    const spot = next[event.key];
    if (!spot) return;
    // A page without mazes lies before the first maze or after the last.
    const position = spot.position ?? (spot.page < chosenPage ? 0 : Number.POSITIVE_INFINITY);
    if (!event.shiftKey) onChoose(spot);
    else if (chosen.position !== undefined) onMove(chosen.position, position);
  };

  const endDrag = (): void => {
    dragged.current = undefined;
    setTarget(undefined);
  };
  const dragging = (position: number): object => ({
    draggable: true,
    'data-drop': target !== position ? undefined : position < (dragged.current ?? 0) ? 'before' : 'after',
    onDragStart: ({ dataTransfer, currentTarget }: DragEvent) => {
      dragged.current = position;
      // Firefox begins no drag without data.
      dataTransfer?.setData('application/x-maze-position', `${position}`);
      const sheet = (currentTarget as Element).parentElement as HTMLElement;
      dataTransfer?.setDragImage(sheet, sheet.offsetWidth / 2, sheet.offsetHeight / 2);
      onChoose({ position });
    },
    onDragOver: (event: DragEvent) => {
      if (dragged.current === undefined) return;
      event.preventDefault();
      setTarget(position === dragged.current ? undefined : position);
    },
    onDrop: () => dragged.current !== undefined && onMove(dragged.current, position),
    onDragEnd: endDrag,
  });

  const button = (spot: BookSpot, contents: PageContents, at: number): VNode => {
    const { x, y, width, height } = spot.position === undefined ? { ...outline, x: 0, y: 0 } : contents.slots[at].box;
    const isWholePage = spot.position === undefined || hasOnePerPage;
    const [across, down] = [100 / outline.width, 100 / outline.height];
    const place = {
      left: `${x * across}%`,
      top: `${y * down}%`,
      width: `${width * across}%`,
      height: `${height * down}%`,
    };
    return (
      <button
        key={at}
        type="button"
        style={isWholePage ? undefined : place}
        aria-label={
          spot.position === undefined
            ? t('booklet.page', { page: spot.page + 1, total: outline.pages.length })
            : t('printing.page.maze', { number: spot.position + 1 })
        }
        aria-current={isChosen(spot)}
        tabIndex={isChosen(spot) ? 0 : -1}
        onClick={() => onChoose(spot)}
        {...(spot.position !== undefined && dragging(spot.position))}
      />
    );
  };

  return (
    <ol ref={ref} class="page-grid" aria-label={t('booklet.allPages')} onKeyDown={onKeyDown}>
      {outline.pages.map((contents, page) => (
        <li key={page}>
          <div class="page-thumbnail" style={{ aspectRatio: outline.width / outline.height }}>
            <Thumbnail loader={loader} page={page} />
            {spotsOn(contents, page).map((spot, at) => button(spot, contents, at))}
          </div>
          <small>{page + 1}</small>
        </li>
      ))}
    </ol>
  );
}

/** A page is fetched and drawn only while it is in sight. */
function Thumbnail({ loader, page }: { loader: PageLoader; page: number }): VNode {
  const [ref, isInSight] = useIsInSight<HTMLDivElement>();
  useEffect(() => (isInSight ? loader.want(page) : undefined), [loader, page, isInSight]);
  const shown = isInSight ? loader.page(page) : undefined;
  const picture = useMemo(() => shown?.value && <PageView page={shown.value} />, [shown?.value]);
  return (
    <div ref={ref} aria-hidden data-stale={!shown?.isCurrent}>
      {shown?.error ? <strong>!</strong> : picture}
    </div>
  );
}
