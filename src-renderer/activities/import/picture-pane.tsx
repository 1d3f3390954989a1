import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { useCanvas } from '#renderer/widgets/hooks';
import type { PictureCopy, PictureStroke, PictureView } from '#shared/ipc/exchange';
import { penFor, ROUTE_COLOURS } from '#shared/maze/picture-map';
import { t } from '#shared/text/translate';
import type { ImportPreview } from './import-preview';
import { PictureGestures } from './picture-gestures';
import { ENDS } from './picture-tools';

/* In CSS pixels. Thin corridors must not hide the route or its ends. */
const MIN_LINE = 2;
const DOT_RADIUS = 9;
const STROKE_RIM = 1.5;
/** When a picture pixel covers this many CSS pixels, it is drawn as a sharp square. */
const COARSE = 3;

/** Shows the player's picture instead of the board, with the route and their corrections on it. */
export function PicturePane({ preview, picture }: { preview: ImportPreview; picture: PictureView }): VNode {
  const { reading, tools } = preview;
  const { camera } = tools;
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = frame.current as HTMLDivElement;
    const measure = (): void => {
      const { width, height } = element.getBoundingClientRect();
      camera.frame.value = { width: Math.max(1, width), height: Math.max(1, height) };
    };
    const [observer, listening] = [new ResizeObserver(measure), new AbortController()];
    observer.observe(element);
    measure();
    new PictureGestures(element, tools).listen(listening.signal);
    return () => {
      observer.disconnect();
      listening.abort();
    };
  }, [tools, camera]);

  const { line = [], width, height } = picture;
  const points = useMemo(() => line.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(' '), [line]);
  const { shown, scale } = camera;
  const { ends, copy } = reading;
  const { crop, strokes = [] } = { ...reading.options, ...tools.sketch.value };
  return (
    <section class="picture-pane" aria-label={t('preview.picture')}>
      <div ref={frame} class="picture-frame">
        <svg
          viewBox={`${shown.x} ${shown.y} ${shown.width} ${shown.height}`}
          role="img"
          aria-label={t('preview.routeOnPicture')}
        >
          {copy && <PictureCanvas copy={copy} isCoarse={scale * copy.factor >= COARSE} />}
          {strokes.map((stroke, at) => (
            <Stroke key={at} stroke={stroke} rim={STROKE_RIM / scale} />
          ))}
          {crop && (
            <path
              class="cropped"
              d={`M0 0H${width}V${height}H0Z M${crop[0]} ${crop[1]}H${crop[2]}V${crop[3]}H${crop[0]}Z`}
            />
          )}
          <polyline
            class={reading.isBusy ? 'outdated' : undefined}
            points={points}
            stroke={ROUTE_COLOURS.route}
            stroke-width={Math.max(0.8 * penFor(picture.map.corridor).width, MIN_LINE / scale)}
          />
          {ENDS.map((end) => {
            const pixel = ends[`${end}Pixel`];
            return (
              pixel && (
                <circle
                  key={end}
                  data-end={end}
                  cx={pixel[0] + 0.5}
                  cy={pixel[1] + 0.5}
                  r={DOT_RADIUS / scale}
                  fill={ROUTE_COLOURS[end]}
                  stroke-width={DOT_RADIUS / scale / 4}
                />
              )
            );
          })}
        </svg>
      </div>
    </section>
  );
}

function PictureCanvas({ copy, isCoarse }: { copy: PictureCopy; isCoarse: boolean }): VNode {
  const { width, height, rgba, factor } = copy;
  const canvas = useCanvas(
    (context) => context.putImageData(new ImageData(new Uint8ClampedArray(rgba), width, height), 0, 0),
    [rgba],
  );
  return (
    <foreignObject width={width} height={height} transform={`scale(${factor})`}>
      <canvas ref={canvas} class={isCoarse ? 'coarse' : undefined} width={width} height={height} />
    </foreignObject>
  );
}

/** The outline makes a stroke stand out from the picture on any background. */
function Stroke({ stroke: { kind, from, to, width }, rim }: { stroke: PictureStroke; rim: number }): VNode {
  const path = `M${from[0] + 0.5} ${from[1] + 0.5}L${to[0] + 0.5} ${to[1] + 0.5}`;
  return (
    <g data-stroke={kind}>
      <path class="rim" d={path} stroke-width={width + 2 * rim} />
      <path d={path} stroke-width={width} />
    </g>
  );
}
