import type { VNode } from 'preact';
import { t } from '../../../../src-shared/text/translate';
import { Lesson } from '../../../widgets/lesson';
import type { FloorPlay } from '../floor-play';
import { CampCard } from './camp';
import { Ending } from './ending';

export function FloorPanels({ play }: { play: FloorPlay }): VNode | null {
  const { status, isInCamp, depth } = play.expedition.journey;
  if (status !== 'playing') return <Ending play={play} />;
  if (isInCamp) return <CampCard expedition={play.expedition} />;
  return depth === 1 ? <Lesson text={t('expedition.lesson')} hidden={false} /> : null;
}
