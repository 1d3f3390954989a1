import type { VNode } from 'preact';
import { useCanvas } from '#renderer/widgets/hooks';
import { type Bitmap, type Graphic, styleAttributes, textAttributes } from '#shared/drawing/graphics';
import type { PrintPage } from '#shared/print/book';
import { t } from '#shared/text/translate';

/** A page as the PDF will have it. */
export function PageView({ page: { width, height, items } }: { page: PrintPage }): VNode {
  return (
    <svg class="sheet" viewBox={`0 0 ${width} ${height}`} role="img" aria-label={t('exporting.preview')}>
      <rect width={width} height={height} fill="#fff" />
      {/* The inner element cuts off what reaches past the edge of the paper. */}
      <svg width={width} height={height} role="presentation">
        {items.map(drawn)}
      </svg>
    </svg>
  );
}

/** It draws on a canvas, because the content security policy forbids images with a data: or blob: address. */
export function BitmapView({ bitmap }: { bitmap: Bitmap }): VNode {
  const { width, height, channels, samples } = bitmap;
  const ref = useCanvas(
    (context) => {
      const rgba = new Uint8ClampedArray(4 * width * height).map((_, at) =>
        at % 4 === 3 ? 255 : samples[(at >> 2) * channels + ((at % 4) % channels)],
      );
      context.putImageData(new ImageData(rgba, width, height), 0, 0);
    },
    [bitmap],
  );
  return <canvas ref={ref} width={width} height={height} />;
}

function drawn(item: Graphic, key: number): VNode {
  if (item.kind === 'path') return <path key={key} d={item.d} {...styleAttributes(item)} />;
  if (item.kind === 'group') {
    const { origin, degrees, scale } = item;
    return (
      <g key={key} transform={`translate(${origin.x} ${origin.y}) rotate(${degrees}) scale(${scale})`}>
        {item.items.map(drawn)}
      </g>
    );
  }
  if (item.kind === 'picture') {
    return (
      <foreignObject key={key} x={item.x} y={item.y} width={item.width} height={item.height}>
        <BitmapView bitmap={item.bitmap} />
      </foreignObject>
    );
  }
  return (
    <text key={key} {...textAttributes(item)}>
      {item.text}
    </text>
  );
}
