import type { VNode } from 'preact';
import { formatCount } from '#shared/text/format';

/** One entry of a `figures` list. */
export function Statistic({ name, value, meaning }: { name: string; value: string | number; meaning?: string }): VNode {
  return (
    <div title={meaning}>
      <dt>{name}</dt>
      <dd>{typeof value === 'number' ? formatCount(value) : value}</dd>
    </div>
  );
}
