import { ChevronRight } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';

interface FoldProps {
  readonly title: string;
  /** What differs from the default inside. It shows while the fold is closed, so that no hidden choice surprises. */
  readonly changes?: readonly string[];
  readonly children: ComponentChildren;
}

/** Fields that stay out of sight until they are asked for. */
export function Fold({ title, changes = [], children }: FoldProps): VNode {
  // It opens when one of its fields is invalid, or the browser could not show the field.
  const unfold = ({ currentTarget }: { currentTarget: HTMLDetailsElement }): void => {
    currentTarget.open = true;
  };
  return (
    <details class="fold" onInvalidCapture={unfold}>
      <summary>
        <ChevronRight size={16} aria-hidden />
        <span>{title}</span>
        {changes.length > 0 && <span class="changes">{changes.join(' · ')}</span>}
      </summary>
      <div class="form">{children}</div>
    </details>
  );
}
