import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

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
    const strides: Readonly<Record<string, number>> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -columns,
      ArrowDown: columns,
    };
    grid.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    grid.addEventListener('keydown', (event) => {
      if (!strides[event.key]) return;
      event.preventDefault();
      const buttons = [...grid.querySelectorAll('button')];
      buttons[buttons.indexOf(event.target as HTMLButtonElement) + strides[event.key]]?.focus();
    });
  }, [columns]);
  return (
    <div ref={ref} class={kind}>
      {children}
    </div>
  );
}
