import { Skull, Trophy } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '#shared/text/translate';
import { SideCard } from './side-card';

/** Presses of Space that are closer together than this count as one burst. */
const BURST_MS = 600;

interface ResultCardProps {
  readonly label: string;
  readonly headline: VNode;
  readonly size?: 'narrow' | 'medium' | 'wide';
  readonly children: ComponentChildren;
}

/**
 * Appears when play stops, and Enter presses its primary button. Closing it leaves a small button, so that the maze can
 * be seen.
 */
export function ResultCard({ label, headline, size, children }: ResultCardProps): VNode {
  const [open, setOpen] = useState(true);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.parentElement?.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
  }, [open]);
  useIgnoreRepeatedSpace();
  if (!open) {
    return (
      <button type="button" class="card button result-chip" onClick={() => setOpen(true)}>
        {headline}
      </button>
    );
  }
  return (
    <SideCard label={label} size={size} onClose={() => setOpen(false)}>
      <h2 ref={heading} class="result-headline">
        {headline}
      </h2>
      {children}
    </SideCard>
  );
}

/** The one thing to try next, with the primary button that does it. It can come up later than its card. */
export function NextTry({ advice, children }: { advice: string; children: ComponentChildren }): VNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!document.activeElement?.closest('.side-card, dialog, [role=menu]'))
      box.current?.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
  }, []);
  return (
    <div ref={box} class="next-try" data-testid="next-try">
      <p>{advice}</p>
      {children}
    </div>
  );
}

/** The headline of a game that has ended. */
export function Outcome({ outcome, text = t(`result.${outcome}`) }: { outcome: 'won' | 'dead'; text?: string }): VNode {
  const Icon = outcome === 'won' ? Trophy : Skull;
  return (
    <span class={`outcome ${outcome}`} data-testid="outcome" data-result={outcome}>
      <Icon size={24} aria-hidden />
      {text}
    </span>
  );
}

/**
 * In play, Space waits a move. A player who is still tapping it when the game ends does not mean to press the card's
 * button.
 */
function useIgnoreRepeatedSpace(): void {
  useLayoutEffect(() => {
    let last = performance.now();
    const onKeyUp = (event: KeyboardEvent): void => {
      if (event.key !== ' ' || event.timeStamp - last > BURST_MS) return;
      last = event.timeStamp;
      event.preventDefault();
    };
    addEventListener('keyup', onKeyUp);
    return () => removeEventListener('keyup', onKeyUp);
  }, []);
}
