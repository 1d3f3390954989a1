import { ArrowRight, Route, Skull } from 'lucide-preact';
import type { VNode } from 'preact';
import { useApp } from '#renderer/panels/app-context';
import { Vitals } from '#renderer/panels/hud/vitals.tsx';
import { Button, CommandButton } from '#renderer/widgets/button.tsx';
import { CopyResultButton } from '#renderer/widgets/copy-button.tsx';
import { causeOfDeath } from '#renderer/widgets/describe';
import { Instruction } from '#renderer/widgets/instruction.tsx';
import { NextTry, ResultCard } from '#renderer/widgets/result-card.tsx';
import { useShell } from '#renderer/widgets/shell-context';
import { Stars } from '#renderer/widgets/stars.tsx';
import { CAMPAIGN_LENGTH, MOST_STARS, sourceOf, TAUGHT_PIECES, TUTORIAL_PUZZLES } from '#shared/game/puzzles';
import { stepsNearPar } from '#shared/game/rules';
import { nameOfPuzzle, shareOfPuzzle, titleOfPuzzle } from '#shared/modes/puzzle/mode';
import { t, translateOr } from '#shared/text/translate';
import type { PuzzlePlay } from './puzzle-play';

/** The third puzzle says what par is. */
const BEFORE_PAR = TUTORIAL_PUZZLES.slice(0, 2);

export function PuzzlePanels({ activity: play }: { activity: PuzzlePlay }): VNode {
  const status = play.game.status.value;
  const { id } = play.setup.terms;
  const instruction = translateOr(`puzzle.instructions.${id}`, '');
  // A hint's message appears where the instruction would be, so that it does not cover the board.
  const needsRoom = instruction !== '' || play.game.assisted.value;
  return (
    <>
      {needsRoom && (
        <Instruction
          piece={TAUGHT_PIECES[id]}
          texts={[instruction]}
          shown={status === 'playing' ? instruction : undefined}
        />
      )}
      {status !== 'playing' && <PuzzleEnding play={play} won={status === 'won'} />}
    </>
  );
}

function PuzzleEnding({ play, won }: { play: PuzzlePlay; won: boolean }): VNode {
  const { run } = play.game;
  const { id } = play.setup.terms;
  const headline = (
    <span class={`outcome ${won ? 'won' : 'dead'}`} data-testid="outcome" data-result={won ? 'won' : 'dead'}>
      {!won && <Skull size={22} aria-hidden />}
      {t(won ? (play.stars === MOST_STARS ? 'puzzle.perfect' : 'result.won') : 'result.dead')}
    </span>
  );
  return (
    <ResultCard label={t('result.title')} headline={headline}>
      {titleOfPuzzle(id) && <strong class="puzzle-name">{nameOfPuzzle(id)}</strong>}
      {won ? <StarsEarned play={play} /> : <p class="muted">{causeOfDeath(run)}</p>}
      {won ? (
        <AfterWin play={play} />
      ) : (
        <>
          <NextTry advice={t('puzzle.undoIsFree')}>
            <CommandButton id="undo" cost="" kind="primary" />
          </NextTry>
          <CommandButton id="restart" kind="outlined" />
        </>
      )}
    </ResultCard>
  );
}

function StarsEarned({ play }: { play: PuzzlePlay }): VNode {
  const { outbox } = useShell();
  const { stars, setup, game, submission } = play;
  const { par } = setup.terms;
  const isSaved = submission.result.value !== undefined;
  const moves = game.run.steps;
  return (
    <div class="verdict" data-testid="stars" data-saved={isSaved}>
      <Stars stars={stars} size={54} />
      <strong>{t('puzzle.movesAndPar', { moves, par })}</strong>
      {outbox.saveError.value && !isSaved && <p class="caution">{t('saving.winWaits')}</p>}
    </div>
  );
}

/** A missing star is the thing to try next. With all three, it is the next puzzle. */
function AfterWin({ play }: { play: PuzzlePlay }): VNode {
  const isPerfect = play.stars === MOST_STARS;
  const again = <CommandButton id="restart" kind={isPerfect ? 'outlined' : 'primary'} />;
  const onwards = <NextButton play={play} kind={isPerfect ? 'primary' : 'outlined'} />;
  return (
    <div class="stack">
      <NextTry advice={adviceAfterWin(play)}>{isPerfect ? onwards : again}</NextTry>
      {isPerfect ? again : onwards}
      <SolvedButtons play={play} />
    </div>
  );
}

function adviceAfterWin({ stars, setup, game }: PuzzlePlay): string {
  const { par } = setup.terms;
  if (stars === MOST_STARS) return t('puzzle.noShorter');
  if (game.run.steps <= par) return t('puzzle.hinted');
  return stars === 2 ? t('puzzle.forThree', { par }) : t('puzzle.forTwo', { par, two: stepsNearPar(par) });
}

function NextButton({ play, kind }: { play: PuzzlePlay; kind: 'primary' | 'outlined' }): VNode {
  const source = sourceOf(play.setup.terms.id);
  if (source?.kind === 'daily') return <CommandButton id="dailies" kind={kind} />;
  const isLast = source?.kind === 'campaign' && source.number === CAMPAIGN_LENGTH;
  return (
    <CommandButton id="nextMaze" label={t(isLast ? 'modes.endless' : 'puzzle.next')} icon={ArrowRight} kind={kind} />
  );
}

function SolvedButtons({ play }: { play: PuzzlePlay }): VNode {
  const { director, stage } = useShell();
  const { setup, stars, game } = play;
  const { id, par } = setup.terms;
  const watch = async (): Promise<void> => {
    const replay = await play.parBesideOwn();
    if (replay && stage.activity === play) director.view(replay);
  };
  return (
    <div class="row spread">
      <Button icon={Route} label={t('puzzle.watchPar')} kind="outlined" onClick={watch} />
      <CopyResultButton text={shareOfPuzzle({ puzzle: id, par, moves: game.run.steps, stars })} showLabel="never" />
      <CommandButton id="puzzles" showLabel="never" kind="outlined" />
    </div>
  );
}

export function PuzzleToolbar({ canWait }: { canWait: boolean }): VNode {
  return (
    <div class="pill">
      <CommandButton id="undo" label={t('puzzle.undo')} cost="" />
      <CommandButton id="redo" showLabel="never" />
      <CommandButton id="restart" showLabel="roomy" />
      {canWait && <CommandButton id="wait" />}
      <CommandButton id="hint" cost={t('puzzle.hintCost')} />
    </div>
  );
}

export function PuzzleVitals(): VNode {
  const terms = useApp().director.setup.value?.terms;
  return (
    <Vitals help={t('puzzle.hinted')}>
      <span class="muted par" data-testid="par">
        {terms?.mode === 'puzzle' && !BEFORE_PAR.includes(terms.id) && t('puzzle.par', { par: terms.par })}
      </span>
    </Vitals>
  );
}
