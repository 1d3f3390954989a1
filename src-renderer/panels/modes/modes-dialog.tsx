import {
  BookOpen,
  CalendarDays,
  Camera,
  Check,
  Compass,
  Flame,
  type LucideIcon,
  Map as MapIcon,
  Pencil,
  Puzzle,
  Star,
  Timer,
  X,
} from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button, CommandButton } from '#renderer/widgets/button.tsx';
import { nameOfPuzzle } from '#renderer/widgets/describe';
import { Dialog } from '#renderer/widgets/dialog.tsx';
import { MedalIcons } from '#renderer/widgets/medals.tsx';
import { Stars } from '#renderer/widgets/stars.tsx';
import { FLOORS } from '#shared/expedition/plan';
import { LEVELS } from '#shared/game/levels';
import { medalsIn } from '#shared/game/medals';
import { CAMPAIGN_LENGTH, GRADES, MOST_STARS } from '#shared/game/puzzles';
import { formatTime } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';
import { type Achievements, useAchievements, useToday } from './progress';

/** The one place to choose what to play, with how far the player has come in each. */
export function ModesDialog(): VNode {
  const { client, director } = useApp();
  const done = useAchievements();
  const day = useToday();
  useEffect(() => {
    client.tell('puzzle.prepare', { puzzle: day });
    for (const grade of GRADES) director.puzzles.endless(grade);
  }, [day]);
  return (
    <Dialog title={t('modes.title')} size="wide">
      <div class="modes" aria-busy={!done}>
        {done && (
          <>
            <Campaign done={done} />
            <Expeditions done={done} />
            <Today done={done} day={day} />
            <Levels done={done} />
          </>
        )}
      </div>
      {done && (
        <div class="choices makings">
          <CommandButton id="draw" icon={Pencil} kind="outlined" />
          <CommandButton id="book" icon={BookOpen} kind="outlined" />
          <CommandButton id="open" icon={Camera} label={t('modes.solvePicture')} kind="outlined" />
        </div>
      )}
    </Dialog>
  );
}

interface ModeProps {
  readonly id: 'campaign' | 'expedition' | 'today' | 'levels';
  readonly icon: LucideIcon;
  readonly tally?: ComponentChildren;
  readonly children: ComponentChildren;
}

function Mode({ id, icon: Icon, tally, children }: ModeProps): VNode {
  return (
    <section class="mode" aria-label={t(`modes.${id}.title`)}>
      <header>
        <Icon size={22} aria-hidden />
        <h3>{t(`modes.${id}.title`)}</h3>
        <span class="tally" data-testid={`tally-${id}`}>
          {tally}
        </span>
      </header>
      <p class="muted">{t(`modes.${id}.about`)}</p>
      {children}
    </section>
  );
}

function Campaign({ done }: { done: Achievements }): VNode {
  const { director } = useApp();
  const { campaignStars: stars, nextInCampaign: next } = done;
  const all = CAMPAIGN_LENGTH * MOST_STARS;
  return (
    <Mode
      id="campaign"
      icon={Puzzle}
      tally={
        <>
          <Star size={16} aria-hidden />
          {t('modes.outOf', { some: stars, all })}
        </>
      }
    >
      <div class="choices">
        <Button label={nameOfPuzzle(next)} kind="primary" onClick={() => director.startPuzzle(next)} />
        <CommandButton id="puzzles" icon={MapIcon} kind="outlined" />
      </div>
      <h4>{t('modes.endless')}</h4>
      <div class="picks">
        {GRADES.map((grade) => (
          <Pick
            key={grade}
            name={t(`modes.grades.${grade}`)}
            onClick={() => director.startPuzzle(director.puzzles.endless(grade))}
          >
            {t('modes.solved', { solved: done.solvedAt(grade) })}
          </Pick>
        ))}
      </div>
    </Mode>
  );
}

function Expeditions({ done }: { done: Achievements }): VNode {
  const { director } = useApp();
  const [best] = done.progress.expeditions;
  const [underWay] = done.progress.expeditionsUnderWay;
  return (
    <Mode
      id="expedition"
      icon={Compass}
      tally={best && t('expedition.best', { cleared: best.cleared, floors: FLOORS })}
    >
      <ol class="descent" aria-hidden="true">
        {Array.from({ length: FLOORS }, (_, at) => (
          <li key={at} class={at < (best?.cleared ?? 0) ? 'cleared' : ''} style={{ '--depth': at }}>
            {at + 1}
          </li>
        ))}
      </ol>
      <div class="choices">
        {underWay && (
          <Button
            label={t('expedition.goOn', { depth: underWay.depth })}
            kind="primary"
            onClick={() => director.startExpedition(underWay.seed)}
          />
        )}
        <CommandButton id="expedition" kind={underWay ? 'outlined' : 'primary'} />
      </div>
    </Mode>
  );
}

function Today({ done, day }: { done: Achievements; day: string }): VNode {
  const { director } = useApp();
  const maze = done.mazeOf(day);
  return (
    <Mode
      id="today"
      icon={CalendarDays}
      tally={
        <>
          <Flame size={16} aria-hidden />
          {t('dailies.streak', { days: done.streakAt(day) })}
        </>
      }
    >
      <div class="picks">
        <Pick name={t('dailies.puzzle')} onClick={() => director.startPuzzle(day)}>
          <Stars stars={done.starsOf(day)} />
        </Pick>
        <Pick name={t('dailies.maze')} onClick={() => director.startDaily(day)}>
          {maze ? (
            <>
              <Check size={14} aria-hidden />
              {formatTime(maze.time)}
            </>
          ) : (
            t('dailies.open')
          )}
        </Pick>
        <Pick name={t('expedition.title')} onClick={() => director.startExpedition(day)}>
          {done.describeExpedition(day)}
        </Pick>
      </div>
      <CommandButton id="dailies" kind="outlined" />
    </Mode>
  );
}

function Levels({ done }: { done: Achievements }): VNode {
  const { director, preferences } = useApp();
  const rules = preferences.get('rules');
  const { levels } = done.progress;
  const medals = levels.flatMap((bests) => bests.medals.filter((medal) => medalsIn(rules).includes(medal))).length;
  return (
    <Mode
      id="levels"
      icon={Timer}
      tally={t('modes.medals', { some: medals, all: LEVELS.length * medalsIn(rules).length })}
    >
      <div class="picks levels">
        {LEVELS.map(({ number }) => {
          const bests = levels.find(({ level }) => level === number);
          return (
            <Pick
              key={number}
              name={String(number)}
              label={t('level', { level: number })}
              onClick={() => director.startLevel(number)}
            >
              {bests && formatTime(bests.fastest.time)}
              {bests && <MedalIcons medals={bests.medals} rules={rules} size={12} />}
            </Pick>
          );
        })}
      </div>
    </Mode>
  );
}

/** A button with a name, and under it how that has gone so far. */
function Pick({
  name,
  label,
  onClick,
  children,
}: {
  name: string;
  label?: string;
  onClick: () => unknown;
  children: ComponentChildren;
}): VNode {
  return (
    <button type="button" class="button outlined pick" title={label} onClick={onClick}>
      <strong>{name}</strong>
      <small>{children}</small>
    </button>
  );
}

/** Beside level 1, until the player has a star or declines. */
export function Invitation(): VNode | null {
  const { director, preferences } = useApp();
  const done = useAchievements();
  if (!done || done.progress.puzzles.length > 0) return null;
  return (
    <aside class="card invitation">
      <button type="button" class="link" onClick={() => director.startPuzzle('1')}>
        <Puzzle size={18} aria-hidden />
        {t('modes.invitation')}
      </button>
      <Button
        icon={X}
        label={t('modes.decline')}
        showLabel="never"
        onClick={() => preferences.change({ invite: false })}
      />
    </aside>
  );
}
