import type { VNode } from 'preact';
import { formatCount } from '../../src-shared/text/format';

/** A whole number that looks like any other, while its text stays bare digits for the scripts that read it. */
export function Digits({ value }: { value: number }): VNode {
  const parts = formatCount(value).split(/(\D)/);
  return <>{parts.map((part, at) => (at % 2 ? <span key={at} class="digit-gap" data-mark={part} /> : part))}</>;
}
