import type { VNode } from 'preact';

/** All that is left when main has gone. */
export function Farewell({ text }: { text: string }): VNode {
  return (
    <div class="farewell" role="alert" data-testid="notice">
      {text}
    </div>
  );
}
