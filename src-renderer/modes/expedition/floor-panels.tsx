import type { VNode } from 'preact';
import { Lesson } from '#renderer/widgets/lesson.tsx';
import { t } from '#shared/text/translate';
import { CampCard } from './camp';
import { ExpeditionEnding } from './ending';
import { type FloorPlay, LESSONS } from './floor-play';

export function FloorPanels({ activity: play }: { activity: FloorPlay }): VNode | null {
  const { status, isInCamp, depth } = play.expedition.journey;
  if (status !== 'playing') return <ExpeditionEnding play={play} />;
  if (isInCamp) return <CampCard play={play} />;
  if (depth > 1) return null;
  const texts = LESSONS.map((lesson) => t(`expedition.lessons.${lesson}`));
  return <Lesson texts={texts} shown={t(`expedition.lessons.${play.lesson}`)} />;
}
