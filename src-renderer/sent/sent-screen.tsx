import { BrickWall, Footprints, Volume2, VolumeX } from 'lucide-preact';
import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { pageTitleOf, resultInWords, type SentGame } from '#shared/game/sent-page';
import { allowsWaiting } from '#shared/game/step';
import { nameOfPuzzle } from '#shared/modes/puzzle/mode';
import { t } from '#shared/text/translate';
import { Digits, Health, Pickups } from '../panels/hud/vitals';
import { Button, CommandButton } from '../widgets/button';
import { Dialog } from '../widgets/dialog';
import { Messages } from '../widgets/messages';
import { useServices } from '../widgets/shell-context';
import { Ending } from './ending';
import { Guide } from './guide';
import { SentPlay } from './sent-play';

/** The style sheet shows the one that suits the screen. */
const SIZES = ['brief', 'full'] as const;

export function titleOfSent({ puzzle, maze }: SentGame): string {
  return puzzle ? nameOfPuzzle(puzzle) : pageTitleOf(maze.name) || t('hud.ownMaze');
}

/** Everything round the board of a sent page: above and below it on an upright screen, and beside it on a wide one. */
export function SentScreen(): VNode {
  const { stage, panels, board } = useServices();
  const play = stage.activityOf(SentPlay) as SentPlay;
  const hasEnded = play.game.status.value !== 'playing';
  // Every try is on the same maze, and listing what a large one holds takes a moment.
  const guides = useMemo(() => SIZES.map((size) => <Guide key={size} run={play.game.run} size={size} />), []);
  return (
    <div class="sent-screen" data-place={board.palette.place?.name}>
      <Heading play={play} />
      <div ref={useBoardArea()} class="board-area">
        {!panels.dialog.value && <Messages />}
      </div>
      <section
        class={`card sent-card ${hasEnded || play.choosesWall.value ? 'covered' : ''}`}
        aria-label={t('firstCard.title')}
      >
        {guides}
        {hasEnded && <Ending play={play} />}
        {play.choosesWall.value && <p class="sent-prompt">{t('sent.chooseWall')}</p>}
      </section>
      <Tools play={play} />
      {panels.dialog.value && (
        <Dialog title={t('firstCard.title')}>
          <Guide run={play.game.run} size="full" />
          <p class="muted">
            {t('sent.parMeaning')} {t('sent.madeWith')}
          </p>
        </Dialog>
      )}
    </div>
  );
}

function Heading({ play: { sent, game, setup } }: { play: SentPlay }): VNode {
  const { commands } = useServices();
  const { par, toBeat, rules } = sent;
  const position = game.position.value;
  return (
    <header class="card sent-heading">
      <div class="row">
        <h1 dir="auto">{titleOfSent(sent)}</h1>
        <CommandButton id="sound" icon={commands.isChecked('sound') ? Volume2 : VolumeX} showLabel="never" />
        <CommandButton id="help" showLabel="never" />
      </div>
      <div class="vitals">
        {rules === 'adventure' && <Health health={position.health} />}
        <Pickups pieces={setup.maze.pieces} position={position} />
        <div class="vital" title={t('hud.steps')}>
          <Footprints size={18} role="img" aria-label={t('hud.steps')} />
          <strong data-testid="steps">
            <Digits value={position.moves} />
          </strong>
          {typeof par === 'number' && (
            <span class="muted" data-testid="par" title={t('sent.parMeaning')}>
              {t('puzzle.par', { par })}
            </span>
          )}
        </div>
      </div>
      {par === 'unwinnable' && <p class="damage">{t(`share.unwinnable.${rules}`)}</p>}
      {toBeat && (
        <p class="to-beat" data-testid="to-beat">
          <bdi>{toBeat.name || t('sent.sender')}</bdi>
          <span>{t(toBeat.steps === par ? 'sent.toMatch' : 'sent.toBeat', { result: resultInWords(toBeat) })}</span>
        </p>
      )}
    </header>
  );
}

function Tools({ play }: { play: SentPlay }): VNode {
  return (
    <footer class="card sent-tools">
      <CommandButton id="undo" label={t('puzzle.undo')} cost="" />
      <CommandButton id="restart" />
      {allowsWaiting(play.setup) && <CommandButton id="wait" />}
      {play.sent.rules === 'adventure' && (
        <Button
          icon={BrickWall}
          label={t('sent.passWall')}
          pressed={play.choosesWall.value}
          disabled={play.game.status.value !== 'playing'}
          onClick={() => play.toggleWallChoice()}
        />
      )}
      <CommandButton id="zoomFit" label={t('sent.zoom')} />
    </footer>
  );
}

/** Keeps the maze, and the minimap, within the element that the layout leaves free for them. */
function useBoardArea(): RefObject<HTMLDivElement | null> {
  const { board } = useServices();
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const area = ref.current as HTMLDivElement;
    const owners = { top: {}, bottom: {}, left: {} };
    const measure = (): void => {
      const { top, bottom, left } = area.getBoundingClientRect();
      board.reserve(owners.top, 'top', top);
      board.reserve(owners.left, 'left', left);
      board.reserve(owners.bottom, 'bottom', innerHeight - bottom);
      document.body.style.setProperty('--below-board', `${innerHeight - bottom}px`);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(area);
    measure();
    return () => observer.disconnect();
  }, [board]);
  return ref;
}
