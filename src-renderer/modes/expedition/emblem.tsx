import type { VNode } from 'preact';
import type { Relic } from '#shared/expedition/relics/relic';

export function Emblem({ relic, size = 20 }: { relic: Relic; size?: number }): VNode {
  return (
    <svg class="emblem" viewBox="0 0 24 24" width={size} height={size} aria-hidden="true">
      <path d={relic.emblem} />
    </svg>
  );
}
