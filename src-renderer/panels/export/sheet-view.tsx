import type { VNode } from 'preact';
import type { Sheet } from '../../../src-shared/print/book';
import { t } from '../../../src-shared/text/translate';

/** A page as the PDF will have it. */
export function SheetView({ sheet: { width, height, items } }: { sheet: Sheet }): VNode {
  return (
    <svg class="sheet" viewBox={`0 0 ${width} ${height}`} role="img" aria-label={t('exporting.preview')}>
      {items.map((item, at) =>
        item.kind === 'path' ? (
          <path key={at} d={item.d} fill={item.fill ?? 'none'} stroke={item.stroke} stroke-width={item.width} />
        ) : (
          <text
            key={at}
            x={item.x}
            y={item.y}
            text-anchor={item.anchor}
            font-size={item.size}
            font-weight={item.bold ? 700 : 400}
            fill={item.colour}
          >
            {item.text}
          </text>
        ),
      )}
    </svg>
  );
}
