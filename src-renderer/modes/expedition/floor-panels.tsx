import type { VNode } from 'preact';
import { killerOf } from '#renderer/widgets/describe';
import { Lesson } from '#renderer/widgets/lesson.tsx';
import type { Descent } from '#shared/expedition/descent';
import { t } from '#shared/text/translate';
import { CampCard } from './camp';
import { ExpeditionEnding } from './ending';
import { type JourneyPlay, LESSONS } from './journey-play';

export function FloorPanels({ activity: play }: { activity: JourneyPlay }): VNode | null {
  const { journey } = play;
  if (journey.status !== 'playing') return <ExpeditionEnding play={play} advice={adviceAfter(journey)} />;
  if (journey.isInCamp) return <CampCard play={play} />;
  if (journey.depth > 1) return null;
  const texts = LESSONS.map((lesson) => t(`expedition.lessons.${lesson}`));
  return <Lesson texts={texts} shown={t(`expedition.lessons.${play.lesson}`)} />;
}

export function adviceAfter({ status, run }: Descent): string {
  if (status === 'won') return t('expedition.advice.gems');
  const name = killerOf(run)?.name ?? 'dark';
  return t(`expedition.advice.${name === 'dark' || name === 'patrol' || name === 'trap' ? name : 'monster'}`);
}
