/** The usual time of a double click. Where the system's is longer, the event's own count tells. */
const MOMENT_MS = 500;
/** In CSS pixels: how far a hasty hand drifts between two clicks. */
const DRIFT = 24;

/**
 * Swallows the second click of a double click where the first has put something else under the cursor: the board
 * for a button, a game for its making, or the next row for a deleted one. `shown` is what the board shows now.
 */
export function guardClicks(board: Element, shown: () => unknown): void {
  let subject: unknown;
  let first: { readonly event: MouseEvent; readonly subject: unknown } | undefined;
  let swallowing = false;
  const swallow = (event: MouseEvent): void => {
    // A click without a count comes from the keyboard.
    if (!swallowing || event.detail === 0) return;
    event.stopPropagation();
    event.preventDefault();
  };
  const onPointerDown = ({ target }: PointerEvent): void => {
    swallowing = false;
    const element = target as Element;
    subject = board.contains(element) ? shown() : (element.closest('label, button') ?? element);
  };
  const onMouseDown = (event: MouseEvent): void => {
    const isSecond =
      event.detail > 1 || (board.contains(event.target as Node) && first !== undefined && follows(event, first.event));
    swallowing = isSecond && first !== undefined && first.subject !== subject;
    first = { event, subject: swallowing ? first?.subject : subject };
    swallow(event);
  };
  // Only the pointer's event comes before a making is skipped, and only the mouse's counts the clicks.
  addEventListener('pointerdown', onPointerDown, { capture: true });
  addEventListener('mousedown', onMouseDown, { capture: true });
  addEventListener('click', swallow, { capture: true });
}

function follows(second: MouseEvent, first: MouseEvent): boolean {
  const drift = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < MOMENT_MS && drift < DRIFT;
}
