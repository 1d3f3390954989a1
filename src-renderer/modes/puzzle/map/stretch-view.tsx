import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Subject } from '#renderer/board/paint/art';
import { PicturePen } from '#renderer/illustrations/illustration.tsx';
import { useCanvas } from '#renderer/widgets/hooks';
import { Picture } from '#renderer/widgets/picture.tsx';
import { useShell } from '#renderer/widgets/shell-context';
import { drawLandscape } from './landscape';
import type { Road } from './road';
import { nameOfStretch, PIECES_OF, placeOfStretch, STRETCHES, type Stretch } from './stretches';

/** A puzzle on the map, or a kind of endless ones. */
export interface Stop {
  readonly id: string;
  /** Its whole name, for a tooltip and a screen reader. */
  readonly label: string;
  readonly sign: ComponentChildren;
  readonly name?: string;
  readonly score: ComponentChildren;
  readonly isSolved: boolean;
  readonly picture: ComponentChildren;
  readonly start: () => unknown;
}

interface StretchViewProps {
  readonly stretch: Stretch;
  readonly road: Road;
  readonly stops: readonly Stop[];
  readonly tally: ComponentChildren;
  /** The ids of the stop where the player stands, and of the one that Tab reaches. */
  readonly here: string;
  readonly tabStop: string;
}

/** These stand for a stretch, but would mislead if they stood about in it. */
const EMBLEMS_ONLY: readonly Subject[] = ['player', 'exit', 'shutExit'];

/** One stretch of the map. Its pictures are drawn when it first comes near the view. */
export function StretchView({ stretch, road, stops, tally, here, tabStop }: StretchViewProps): VNode {
  const { preferences } = useShell();
  const ref = useRef<HTMLElement>(null);
  const [wasSeen, setSeen] = useState(false);
  useEffect(() => {
    const section = ref.current as HTMLElement;
    const observer = new IntersectionObserver((changes) => changes.some((to) => to.isIntersecting) && setSeen(true), {
      root: section.parentElement,
      rootMargin: '120px',
    });
    observer.observe(section);
    return () => observer.disconnect();
  }, []);
  const showsPlace = preferences.get('places') && document.documentElement.dataset.theme !== 'contrast';
  const legs = stretch === 'endless' ? road.legs.slice(0, -1) : road.legs;
  const paths = legs.map((leg) => `M${leg.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`);
  const isWalked = (leg: number): boolean => stops[Math.max(0, leg - 1)].isSolved;
  return (
    <section
      ref={ref}
      class="stretch"
      aria-label={nameOfStretch(stretch)}
      data-stretch={stretch}
      data-place={showsPlace ? placeOfStretch(stretch) : undefined}
      style={{ height: `${road.height}px`, '--picture': `${road.picture}px` }}
    >
      <div class="ground" aria-hidden="true">
        {wasSeen && <Ground stretch={stretch} road={road} />}
        <svg aria-hidden="true">
          <path class="verge" d={paths.join('')} />
          <path class="road" d={paths.join('')} />
          <path class="ahead" d={paths.filter((_, leg) => !isWalked(leg)).join('')} />
          <path class="walked" d={paths.filter((_, leg) => isWalked(leg)).join('')} />
        </svg>
      </div>
      <header>
        <Picture subject={PIECES_OF[stretch][0]} />
        <h3>{nameOfStretch(stretch)}</h3>
        <span class="tally">{tally}</span>
      </header>
      {stops.map((stop, at) => (
        <button
          key={stop.id}
          type="button"
          class={stop.isSolved ? 'stop solved' : 'stop'}
          style={{ left: `${road.stops[at].x}px`, top: `${road.stops[at].y}px` }}
          title={stop.label}
          data-stop={stop.id}
          aria-current={stop.id === here}
          tabIndex={stop.id === tabStop ? 0 : -1}
          onClick={() => stop.start()}
        >
          <span class="stop-picture">{wasSeen && stop.picture}</span>
          <span class="stop-score">
            <b>{stop.sign}</b> {stop.score}
          </span>{' '}
          {stop.name && <strong>{stop.name}</strong>}
          {stop.id === here && <Picture subject="player" />}
        </button>
      ))}
    </section>
  );
}

function Ground({ stretch, road }: Pick<StretchViewProps, 'stretch' | 'road'>): VNode {
  const { board } = useShell();
  const ref = useCanvas(
    (context) => {
      context.canvas.width = Math.round(road.width * devicePixelRatio);
      context.canvas.height = Math.round(road.height * devicePixelRatio);
      context.scale(devicePixelRatio, devicePixelRatio);
      const pieces = PIECES_OF[stretch].filter((piece) => !EMBLEMS_ONLY.includes(piece));
      const landscape = { place: placeOfStretch(stretch), pieces, seed: 1 + STRETCHES.indexOf(stretch) };
      drawLandscape(new PicturePen(context, board), road, landscape);
    },
    [board, stretch, road],
  );
  return <canvas ref={ref} />;
}
