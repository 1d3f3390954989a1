import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Bitmap, Sheet, SheetItem } from '#shared/print/book';
import { t } from '#shared/text/translate';

/** A page as the PDF will have it. */
export function SheetView({ sheet: { width, height, items } }: { sheet: Sheet }): VNode {
  return (
    <svg class="sheet" viewBox={`0 0 ${width} ${height}`} role="img" aria-label={t('exporting.preview')}>
      <rect width={width} height={height} fill="#fff" />
      {items.map(drawn)}
    </svg>
  );
}

/** The page's policy admits no picture by address, but may draw one. */
export function BitmapView({ bitmap }: { bitmap: Bitmap }): VNode {
  const ref = useRef<HTMLCanvasElement>(null);
  const { width, height, channels, samples } = bitmap;
  useLayoutEffect(() => {
    const rgba = new Uint8ClampedArray(4 * width * height).map((_, at) =>
      at % 4 === 3 ? 255 : samples[(at >> 2) * channels + ((at % 4) % channels)],
    );
    ref.current?.getContext('2d')?.putImageData(new ImageData(rgba, width, height), 0, 0);
  }, [bitmap]);
  return <canvas ref={ref} width={width} height={height} />;
}

function drawn(item: SheetItem, key: number): VNode {
  if (item.kind === 'path') {
    const { d, fill = 'none', stroke, width, dash } = item;
    return <path key={key} d={d} fill={fill} stroke={stroke} stroke-width={width} stroke-dasharray={dash?.join(' ')} />;
  }
  if (item.kind === 'picture') {
    return (
      <foreignObject key={key} x={item.x} y={item.y} width={item.width} height={item.height}>
        <BitmapView bitmap={item.bitmap} />
      </foreignObject>
    );
  }
  const { x, y, anchor, size, bold, colour, text } = item;
  return (
    <text key={key} x={x} y={y} text-anchor={anchor} font-size={size} font-weight={bold ? 700 : 400} fill={colour}>
      {text}
    </text>
  );
}
