import { CalendarDays, Camera, Flame } from 'lucide-preact';
import type { VNode } from 'preact';
import { CommandButton } from '#renderer/widgets/button.tsx';
import { Dialog } from '#renderer/widgets/dialog.tsx';
import { ModeCard, PickButton } from '#renderer/widgets/mode-card.tsx';
import type { PlayerProgress } from '#shared/ipc/records';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';
import { dailiesOf } from './dailies-dialog';
import { streakAt, useProgress, useToday } from './progress';

/** The one place to choose what to play, with how far the player has come in each. */
export function ModesDialog(): VNode {
  const { modes } = useApp();
  const progress = useProgress();
  const cards = progress && modes.plainLast.map(({ id, Card }) => <Card key={id} progress={progress} />);
  return (
    <Dialog title={t('modes.title')} size="wide">
      <div class="modes" aria-busy={!progress}>
        {progress && cards?.toSpliced(-1, 0, <Today key="today" progress={progress} />)}
      </div>
      {progress && (
        <div class="choices makings">
          <CommandButton id="draw" kind="outlined" />
          <CommandButton id="book" kind="outlined" />
          <CommandButton id="open" icon={Camera} label={t('modes.solvePicture')} kind="outlined" />
        </div>
      )}
    </Dialog>
  );
}

function Today({ progress }: { progress: PlayerProgress }): VNode {
  const app = useApp();
  const day = useToday();
  return (
    <ModeCard
      id="today"
      title={t('modes.today.title')}
      about={t('modes.today.about')}
      icon={CalendarDays}
      tally={
        <>
          <Flame size={16} aria-hidden />
          {t('dailies.streak', { days: streakAt(progress, day) })}
        </>
      }
    >
      <div class="picks">
        {dailiesOf(app, progress, day).map(({ title, summary, play }) => (
          <PickButton key={title} name={title} onClick={play}>
            {summary}
          </PickButton>
        ))}
      </div>
      <CommandButton id="dailies" kind="outlined" />
    </ModeCard>
  );
}
