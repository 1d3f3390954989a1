import type { VNode } from 'preact';

/** One entry of a `figures` list. */
export function Figure({ name, value, meaning }: { name: string; value: string | number; meaning?: string }): VNode {
  return (
    <div title={meaning}>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
}
