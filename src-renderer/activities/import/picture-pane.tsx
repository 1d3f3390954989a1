import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Spot } from '../../../src-shared/grid/geometry';
import type { Cell } from '../../../src-shared/grid/grid';
import type { PictureView } from '../../../src-shared/ipc/exchange';
import { PictureMap, penFor, ROUTE_COLOURS } from '../../../src-shared/maze/picture-map';
import { t } from '../../../src-shared/text/translate';
import type { ImportPreview } from './import-preview';

const MOST_ZOOM = 32;
/** Turns of the wheel, in its pixels, that double the size. */
const WHEEL_TO_DOUBLE = 300;
const FITTED = { scale: 1, x: 0, y: 0 };

/** The player's own picture in the place of the board, with the route on it. A click places an end. */
export function PicturePane({ preview, picture }: { preview: ImportPreview; picture: PictureView }): VNode {
  const { width, height, rgba, factor, line } = picture;
  const { grid, start, exits } = preview.maze;
  const canvas = useRef<HTMLCanvasElement>(null);
  // The shift is in shares of the fitted picture, so it outlasts a change of the window.
  const [zoom, setZoom] = useState(FITTED);
  const points = useMemo(() => line.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(' '), [line]);
  useLayoutEffect(() => {
    canvas.current?.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(rgba), width, height), 0, 0);
  }, [rgba, width, height]);

  const map = new PictureMap(picture.map);
  const [across, down] = [width * factor, height * factor];
  // Thin corridors must not hide the route or its ends.
  const least = Math.max(across, down) / zoom.scale / 400;
  const pen = penFor(picture.map.corridor);
  const shareAt = ({ clientX, clientY }: MouseEvent): Spot => {
    const box = (canvas.current as HTMLCanvasElement).getBoundingClientRect();
    return { x: (clientX - box.left) / box.width, y: (clientY - box.top) / box.height };
  };
  const place = (event: MouseEvent): void => {
    const { x, y } = shareAt(event);
    const point = map.floorNear({ x: x * across, y: y * down }, grid);
    if (point) void preview.place(preview.placing.value, point);
  };
  const turnWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const { x, y } = shareAt(event);
    const scale = Math.max(1, Math.min(MOST_ZOOM, zoom.scale * 2 ** (-event.deltaY / WHEEL_TO_DOUBLE)));
    const shift = (was: number, at: number): number =>
      Math.max(1 - scale, Math.min(0, was + at * (zoom.scale - scale)));
    setZoom({ scale, x: shift(zoom.x, x), y: shift(zoom.y, y) });
  };
  const dot = (cell: Cell, end: 'start' | 'exit'): VNode => {
    const { x, y } = map.spotOf(grid.pointOf(cell));
    const radius = Math.max(pen.dot, 4 * least);
    return <circle key={end + cell} cx={x} cy={y} r={radius} fill={ROUTE_COLOURS[end]} stroke-width={radius / 4} />;
  };
  return (
    <section class="picture-pane" aria-label={t('preview.picture')} onWheel={turnWheel}>
      <div
        class={across < 400 ? 'coarse' : undefined}
        style={{
          '--aspect': width / height,
          transform: `translate(${100 * zoom.x}%, ${100 * zoom.y}%) scale(${zoom.scale})`,
        }}
      >
        <canvas ref={canvas} width={width} height={height} onClick={place} />
        <svg viewBox={`0 0 ${across} ${down}`} role="img" aria-label={t('preview.routeOnPicture')}>
          <polyline points={points} stroke={ROUTE_COLOURS.route} stroke-width={Math.max(0.8 * pen.width, least)} />
          {exits.map((exit) => dot(exit, 'exit'))}
          {dot(start, 'start')}
        </svg>
      </div>
    </section>
  );
}
