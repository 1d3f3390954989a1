import type { RefObject } from 'preact';
import { useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import type { WindowEdge } from '../board/camera';
import type { EscapeLayer } from '../shell/panel-stack';
import { useServices } from './shell-context';

/** Lets Esc close the panel while it is mounted. */
export function useEscape(close: () => void, layer: EscapeLayer = 'panel'): void {
  const { panels } = useServices();
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => panels.push(() => latest.current(), layer), [panels, layer]);
}

/** Keeps the board's free area clear of an element that floats along an edge of the window. */
export function useInset<Element extends HTMLElement>(edge: WindowEdge): RefObject<Element | null> {
  const { board } = useServices();
  const ref = useRef<Element>(null);
  useLayoutEffect(() => {
    const element = ref.current as Element;
    const measure = (): void => {
      // Use offsets, since an opening animation would distort the bounding box.
      const { offsetLeft: left, offsetTop: top, offsetWidth: width, offsetHeight: height } = element;
      const reach = { top: top + height, left: left + width, bottom: innerHeight - top, right: innerWidth - left };
      board.reserve(element, edge, reach[edge]);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => {
      observer.disconnect();
      board.reserve(element, edge, 0);
    };
  }, [board, edge]);
  return ref;
}

/** Returns the ref for a canvas that is painted when it appears, and again whenever one of the inputs changes. */
export function useCanvas(
  paint: (context: CanvasRenderingContext2D) => void,
  inputs: readonly unknown[],
): RefObject<HTMLCanvasElement | null> {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => void paint(ref.current?.getContext('2d') as CanvasRenderingContext2D), inputs);
  return ref;
}

/** A count, and a function that raises it and so renders the component again. */
export function useCount(): [number, () => void] {
  return useReducer<number, void>((count) => count + 1, 0);
}

/** A form's submit handler that keeps the browser from loading another page. */
export function submitting(submit: () => unknown): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    submit();
  };
}

/** In CSS pixels: below this, two side cards would leave no room for the maze. */
const ROOM_FOR_TWO = 1100;
const sideCards = new Set<RefObject<() => void>>();

/** In a narrow window, a side card that opens closes the others. */
export function useCloseOtherCards(close: () => void): void {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => {
    if (innerWidth < ROOM_FOR_TWO) for (const other of sideCards) other.current?.();
    sideCards.add(latest);
    return () => void sideCards.delete(latest);
  }, []);
}

/** Whether the element of the ref is scrolled into view. */
export function useIsInSight<Element extends HTMLElement>(): [RefObject<Element | null>, boolean] {
  const ref = useRef<Element>(null);
  const [isInSight, setInSight] = useState(false);
  useLayoutEffect(() => {
    const observer = new IntersectionObserver((entries) => setInSight(entries.at(-1)?.isIntersecting ?? false));
    observer.observe(ref.current as Element);
    return () => observer.disconnect();
  }, []);
  return [ref, isInSight];
}
