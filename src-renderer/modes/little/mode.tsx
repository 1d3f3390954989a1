import { Rabbit, Sticker } from 'lucide-preact';
import type { VNode } from 'preact';
import { gameOf, type Setup } from '#renderer/activities/play/setup';
import { command } from '#renderer/navigation/commands';
import { useApp } from '#renderer/panels/app-context';
import { activityView, type PageMode } from '#renderer/panels/page-mode';
import { MenuItem } from '#renderer/widgets/dropdown.tsx';
import { PictureCard } from '#renderer/widgets/picture-card.tsx';
import { drawEmoji } from '#shared/drawing/emoji';
import { styleAttributes } from '#shared/drawing/graphics';
import type { PlayerProgress } from '#shared/ipc/records';
import { ANIMALS } from '#shared/modes/little/animals';
import type { LittleTerms } from '#shared/modes/little/mode';
import { t } from '#shared/text/translate';
import { LittleBars } from './bars';
import { LittlePlay } from './little-play';
import { littleRequest } from './request';
import { LittlePanels } from './screens';
import './little.css';
import './screens.css';

export const PAGE_LITTLE: PageMode<Setup<LittleTerms>> = {
  id: 'little',
  sharesMaze: false,
  play: (services, setup, { saved }) => new LittlePlay(services, setup, gameOf(setup, saved)),
  requestAtStart: (services) => (services.preferences.get('inLittleOnes') ? littleRequest(services) : undefined),
  commands: [
    command('little.play', 'modes', {
      label: () => t('little.title'),
      icon: Rabbit,
      run: (page) => page.director.start(littleRequest(page)),
    }),
  ],
  views: [activityView(LittlePlay, { Panels: LittlePanels, Bars: LittleBars })],
  Card: LittleCard,
  MenuItems: () => <MenuItem id="little.play" />,
};

function LittleCard({ progress: { stickers } }: { progress: PlayerProgress }): VNode {
  const { commands } = useApp();
  return (
    <PictureCard
      id="little"
      name={t('little.title')}
      line={t('home.lines.little')}
      picture={<CardPicture />}
      tally={stickers > 0 && [<Sticker key="sticker" size={14} aria-hidden />, stickers]}
      onClick={() => commands.run('little.play')}
    />
  );
}

function CardPicture(): VNode {
  const { picture, wants } = ANIMALS.dog;
  const parts = [...drawEmoji(picture, { x: 214, y: 98 }, 92), ...drawEmoji(wants, { x: 88, y: 68 }, 54)];
  const hedges = 'M280 150V172H40V28H280V60M40 110H130V70';
  return (
    <svg viewBox="0 0 320 200" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <path d="M0 0H320V200H0z" fill="#b9e58c" />
      <path d="M40 28H280V172H40z" fill="#fdf6d3" />
      <path d={hedges} fill="none" stroke="#3f9142" stroke-width="15" stroke-linecap="round" stroke-linejoin="round" />
      {parts.map((part, at) => (
        <path key={at} d={part.d} {...styleAttributes(part)} />
      ))}
    </svg>
  );
}
