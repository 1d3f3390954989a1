import { Infinity as Endless, Star } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { ARROW_WAYS, nextBox } from '#renderer/input/pad/spatial';
import { useApp } from '#renderer/panels/app-context';
import { useProgress } from '#renderer/panels/modes/progress';
import { Dialog } from '#renderer/widgets/dialog.tsx';
import { Picture } from '#renderer/widgets/picture.tsx';
import { useJob } from '#renderer/widgets/use-job';
import { chapterOf, ENDLESS_KINDS, numbersOf, type PuzzleId, SECOND_CHAPTERS } from '#shared/game/puzzles';
import type { Miniature } from '#shared/maze/thumbnail';
import type { PuzzleProgress } from '#shared/modes/puzzle/mode';
import { t } from '#shared/text/translate';
import { Road } from './map/road';
import { type Stop, StretchView } from './map/stretch-view.tsx';
import { nameOfStretch, PIECES_OF, STRETCHES, type Stretch } from './map/stretches';
import { endlessStops, stopsOfChapter } from './map-stops';
import { nextInCampaign, starsInWords } from './progress';
import { endlessPuzzle, puzzleRequest } from './requests';
import './map/map.css';

/** The map of the campaign, which ends at the endless puzzles. Nothing on it is locked. */
export function MapDialog({ opensAt }: { opensAt?: Stretch }): VNode {
  const app = useApp();
  const progress = useProgress();
  const { value: miniatures = [] } = useJob(() => app.client.call('puzzle.miniatures', {}), []);
  return (
    <Dialog title={t('modes.campaign.title')} size="full">
      <span class="tally map-total">
        <Star size={16} aria-hidden />
        {progress && starsInWords(progress)}
      </span>
      {progress ? (
        <PuzzleMap progress={progress} miniatures={miniatures} opensAt={opensAt} />
      ) : (
        <div class="puzzle-map" aria-busy />
      )}
    </Dialog>
  );
}

interface MapProps {
  readonly progress: PuzzleProgress;
  readonly miniatures: readonly Miniature[];
  readonly opensAt?: Stretch;
}

function PuzzleMap({ progress, miniatures, opensAt }: MapProps): VNode {
  const app = useApp();
  const land = useRef<HTMLDivElement>(null);
  const [here] = useState(() => nextInCampaign(progress, app.director.setup.value?.terms));
  const [inView, setInView] = useState(opensAt ?? chapterOf(Number(here)));
  const [width, setWidth] = useState(0);
  const start = (id: PuzzleId): unknown => app.director.start(puzzleRequest(app, id));
  const stops = STRETCHES.map((stretch) =>
    stretch === 'endless'
      ? endlessStops(progress, (kind) => start(endlessPuzzle(app, kind)))
      : stopsOfChapter(stretch, progress, miniatures, start),
  );
  const roads = useMemo(() => {
    const all: Road[] = [];
    if (width > 0) for (const { length } of stops) all.push(new Road(width, length, all.at(-1)));
    return all;
  }, [width]);
  const tabStop = entryOf(stops[STRETCHES.indexOf(inView)], here);
  const find = (selector: string): HTMLElement | undefined => land.current?.querySelector(selector) ?? undefined;
  const goTo = (stretch: Stretch): void => {
    find(`[data-stretch=${stretch}]`)?.scrollIntoView({ block: 'start' });
    setInView(stretch);
  };

  // Finding one of each kind takes seconds, so it waits until they are in view and the pictures have come.
  const preparesEndless = inView === 'endless' && miniatures.length > 0;
  useEffect(() => {
    if (preparesEndless) for (const kind of ENDLESS_KINDS) endlessPuzzle(app, kind);
  }, [preparesEndless]);
  useLayoutEffect(() => {
    const element = land.current as HTMLElement;
    const observer = new ResizeObserver(() => setWidth(element.clientWidth));
    observer.observe(element);
    setWidth(element.clientWidth);
    return () => observer.disconnect();
  }, []);
  // Another width moves every stop, so the view has to find its own again.
  useLayoutEffect(() => {
    const stop = find('.stop:focus') ?? find(`[data-stop="${tabStop}"]`);
    goTo(inView);
    stop?.scrollIntoView({ block: 'nearest' });
    if (!document.activeElement?.closest('.stretches')) stop?.focus({ preventScroll: true });
  }, [width]);

  const followScroll = ({ currentTarget }: Event): void => {
    const { scrollTop, clientHeight, scrollHeight, children } = currentTarget as HTMLElement;
    const line = scrollTop + clientHeight >= scrollHeight - 1 ? scrollHeight : scrollTop + clientHeight * 0.4;
    setInView(
      STRETCHES[[...children].findLastIndex((section) => (section as HTMLElement).offsetTop <= line)] ?? inView,
    );
  };
  const tallyOf = (stretch: Stretch): ComponentChildren =>
    stretch !== 'endless' && [<Star key="star" size={13} aria-hidden />, starsInWords(progress, numbersOf(stretch))];
  const isNew = (stretch: Stretch, at: number): boolean =>
    SECOND_CHAPTERS.some((chapter) => chapter === stretch) && !stops[at].some(({ isSolved }) => isSolved);
  return (
    <div class="puzzle-map">
      {/* Radio buttons, so that the arrows and a pad's shoulder buttons go from one to the next. */}
      <div class="stretches" role="radiogroup" aria-label={t('puzzle.chapterList')}>
        {STRETCHES.map((stretch, at) => (
          <label key={stretch}>
            <input
              type="radio"
              name="stretch"
              value={stretch}
              checked={stretch === inView}
              onClick={() => goTo(stretch)}
            />
            {stretch === 'endless' ? <Endless aria-hidden /> : <Picture subject={PIECES_OF[stretch][0]} />}
            <span>
              <strong>{nameOfStretch(stretch)}</strong>
              {isNew(stretch, at) ? <em>{t('puzzle.new')}</em> : <span class="tally">{tallyOf(stretch)}</span>}
            </span>
          </label>
        ))}
      </div>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the buttons inside. */}
      <div ref={land} class="land" onScroll={followScroll} onKeyDown={moveFocus}>
        {roads.map((road, at) => (
          <StretchView
            key={STRETCHES[at]}
            stretch={STRETCHES[at]}
            road={road}
            stops={stops[at]}
            tally={tallyOf(STRETCHES[at])}
            here={here}
            tabStop={tabStop}
          />
        ))}
      </div>
    </div>
  );
}

/** The stop at which the keyboard enters a stretch. */
function entryOf(stops: readonly Stop[], here: PuzzleId): string {
  return (stops.find(({ id }) => id === here) ?? stops.find(({ isSolved }) => !isSolved) ?? stops[0]).id;
}

/** An arrow goes to the stop that lies that way, as on a pad. */
function moveFocus(event: KeyboardEvent): void {
  const way = ARROW_WAYS[event.key];
  if (!way) return;
  event.preventDefault();
  const stops = [...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>('.stop')];
  const boxes = stops.map((stop) => stop.getBoundingClientRect());
  const from = (event.target as HTMLElement).getBoundingClientRect();
  const isInRow = ({ top, bottom }: DOMRect): boolean => top < from.bottom && from.top < bottom;
  const at = nextBox(from, boxes, way);
  if (at < 0 || (way.y === 0 && !isInRow(boxes[at]))) return;
  stops[at].focus({ preventScroll: true });
  stops[at].scrollIntoView({ block: 'nearest' });
}
