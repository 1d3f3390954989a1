import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { ARROW_WAYS } from '#renderer/input/pad/spatial';

/** Rows of buttons among which the arrows move. Tab stops only on the one with `tabIndex` 0, which starts with the focus. */
export function ButtonGrid({
  kind,
  columns,
  children,
}: {
  kind: string;
  columns: number;
  children: ComponentChildren;
}): VNode {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const grid = ref.current as HTMLElement;
    grid.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    grid.addEventListener('keydown', (event) => {
      const way = ARROW_WAYS[event.key];
      if (!way) return;
      event.preventDefault();
      const buttons = [...grid.querySelectorAll('button')];
      buttons[buttons.indexOf(event.target as HTMLButtonElement) + way.x + way.y * columns]?.focus();
    });
  }, [columns]);
  return (
    <div ref={ref} class={kind}>
      {children}
    </div>
  );
}
