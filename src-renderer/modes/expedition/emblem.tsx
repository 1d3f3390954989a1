import type { VNode } from 'preact';
import type { Ware } from '#shared/expedition/relics/relic';

export function Emblem({ ware, size = 20 }: { ware: Ware; size?: number }): VNode {
  return (
    <svg class="emblem" viewBox="0 0 24 24" width={size} height={size} aria-hidden="true">
      <path d={ware.emblem} />
    </svg>
  );
}
