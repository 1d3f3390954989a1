import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { SideCard } from './side-card';

interface ResultCardProps {
  readonly label: string;
  readonly headline: VNode;
  readonly size?: 'narrow' | 'medium' | 'wide';
  readonly children: ComponentChildren;
}

/** Comes up when play stops, and Enter presses its primary button. Closed, it shrinks, so that the maze can be looked over. */
export function ResultCard({ label, headline, size, children }: ResultCardProps): VNode {
  const [open, setOpen] = useState(true);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.parentElement?.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
  }, [open]);
  if (!open) {
    return (
      <button type="button" class="card button result-chip" onClick={() => setOpen(true)}>
        {headline}
      </button>
    );
  }
  return (
    <SideCard label={label} size={size} onClose={() => setOpen(false)}>
      <h2 ref={heading}>{headline}</h2>
      {children}
    </SideCard>
  );
}
