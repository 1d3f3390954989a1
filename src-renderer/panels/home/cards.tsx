import { CalendarDays, Flame } from 'lucide-preact';
import type { VNode } from 'preact';
import { drawFromPicture } from '#renderer/illustrations/depiction-pictures';
import { pictureOfDay } from '#renderer/illustrations/game-pictures';
import { Illustration } from '#renderer/illustrations/illustration.tsx';
import * as pictures from '#renderer/illustrations/workshop-pictures';
import { CardChoice, PictureCard } from '#renderer/widgets/picture-card.tsx';
import type { PlayerProgress } from '#shared/ipc/records';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';
import { dailiesOf } from '../modes/dailies-dialog';
import { streakAt, useToday } from '../modes/progress';
import { VersusCard } from '../records/versus-tallies';

/** The modes that have a daily game stand beside Today. The others are played in company, and get a row of their own. */
export function PlayCards({ progress }: { progress: PlayerProgress }): VNode {
  const { all } = useApp().modes;
  const cardOf = ({ id, Card }: (typeof all)[number]): VNode => <Card key={id} progress={progress} />;
  return (
    <>
      {all.filter(({ daily }) => daily).map(cardOf)}
      <TodayCard progress={progress} />
      <div class="in-company">
        {all.filter(({ daily }) => !daily).map(cardOf)}
        <VersusCard />
      </div>
    </>
  );
}

/** It starts the first of today's games that is not done, and shows the calendar once all are. */
function TodayCard({ progress }: { progress: PlayerProgress }): VNode {
  const app = useApp();
  const day = useToday();
  const dailies = dailiesOf(app, progress, day);
  const next = dailies.find(({ result }) => !result);
  const days = streakAt(progress, day);
  const showCalendar = (): void => app.panels.open('dailies');
  return (
    <PictureCard
      id="today"
      name={t('home.today')}
      line={t('home.lines.today')}
      picture={<Illustration draw={pictureOfDay(day)} />}
      tally={days > 0 && [<Flame key="flame" size={14} aria-hidden />, t('dailies.streak', { days })]}
      tooltip={next?.playLabel}
      onClick={next?.play ?? showCalendar}
    >
      {dailies.map(({ title, summary, playLabel, play }) => (
        <CardChoice key={title} tooltip={playLabel} onClick={play}>
          {title} {summary && <small>{summary}</small>}
        </CardChoice>
      ))}
      <CardChoice onClick={showCalendar}>
        <CalendarDays size={14} aria-hidden />
        {t('home.calendar')}
      </CardChoice>
    </PictureCard>
  );
}

export function MakeCards(): VNode {
  const { commands, panels } = useApp();
  return (
    <>
      <PictureCard
        name={t('home.newMaze')}
        picture={<Illustration draw={pictures.drawNewMaze} />}
        onClick={() => commands.run('newMaze')}
      />
      <PictureCard
        name={t('fromPicture.title')}
        picture={<Illustration draw={drawFromPicture} />}
        onClick={() => commands.run('fromPicture')}
      />
      <PictureCard
        name={t('home.child')}
        picture={<Illustration draw={pictures.drawChildMaze} />}
        onClick={() => panels.open('newMaze', { newMaze: { preset: 'child' } })}
      />
      <PictureCard
        name={t('home.draw')}
        picture={<Illustration draw={pictures.drawHalfDrawn} />}
        onClick={() => commands.run('draw')}
      />
      <PictureCard
        name={t('home.solvePicture')}
        picture={<Illustration draw={pictures.drawPhotograph} />}
        onClick={() => commands.run('open')}
      />
    </>
  );
}

export function PrintCards(): VNode {
  const { commands, panels } = useApp();
  // A floor of an expedition cannot be printed, so a maze has to be made first.
  const canPrint = commands.isEnabled('print');
  return (
    <>
      <PictureCard
        name={t('home.worksheet')}
        picture={<Illustration draw={pictures.drawWorksheet} />}
        tooltip={t(canPrint ? 'home.printThis' : 'home.makeFirst')}
        onClick={() => (canPrint ? commands.run('print') : panels.open('newMaze'))}
      />
      <PictureCard
        name={t('home.book')}
        picture={<Illustration draw={pictures.drawBook} />}
        onClick={() => commands.run('book')}
      />
    </>
  );
}
