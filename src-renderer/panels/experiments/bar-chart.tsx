import type { VNode } from 'preact';
import { formatTenths } from '#shared/text/format';

export interface Bar {
  readonly name: string;
  readonly tooltip: string;
  readonly mean?: number;
  readonly deviation?: number;
}

interface BarChartProps {
  readonly caption: string;
  /** The headings of the names and of the numbers. */
  readonly headings: readonly [names: string, unit: string];
  readonly bars: readonly Bar[];
}

/** Bars from zero, the longest first. It is a table, so a screen reader reads the same numbers. */
export function BarChart({ caption, headings, bars }: BarChartProps): VNode {
  const most = Math.max(1, ...bars.map(({ mean = 0, deviation = 0 }) => mean + deviation));
  const share = (value: number): string => `${(100 * value) / most}%`;
  const sorted = [...bars].sort((a, b) => (b.mean ?? 0) - (a.mean ?? 0));
  return (
    <table class="bar-chart">
      <caption>{caption}</caption>
      <thead>
        <tr>
          <th scope="col">{headings[0]}</th>
          <th scope="col">{headings[1]}</th>
        </tr>
      </thead>
      <tbody>
        {sorted.map(({ name, tooltip, mean, deviation = 0 }) => (
          <tr key={name}>
            <th scope="row" title={tooltip}>
              {name}
            </th>
            <td>
              {mean !== undefined && (
                <div class="bar-row">
                  <span class="bar-track">
                    <span class="bar-mean" style={{ width: share(mean) }} />
                    <span
                      class="bar-spread"
                      style={{ left: share(Math.max(0, mean - deviation)), right: share(most - mean - deviation) }}
                    />
                  </span>
                  <strong>{formatTenths(mean)}</strong> <small>± {formatTenths(deviation)}</small>
                </div>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
