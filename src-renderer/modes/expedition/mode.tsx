import { Compass, Flame, Tent } from 'lucide-preact';
import type { VNode } from 'preact';
import { drawTorchlight } from '#renderer/illustrations/game-pictures';
import { command } from '#renderer/navigation/commands';
import { HelpEntry } from '#renderer/panels/dialogs/help-dialog.tsx';
import { activityView, type PageMode } from '#renderer/panels/page-mode';
import { Picture } from '#renderer/widgets/picture.tsx';
import { Expedition } from '#shared/expedition/expedition';
import { codeOfExpedition, expeditionInText, FLOORS } from '#shared/expedition/plan';
import { t } from '#shared/text/translate';
import { DescentVitals, ExpeditionToolbar } from './bars';
import type { DescentSetup } from './descent-game';
import { descentMode, requestOf } from './descent-mode';
import { DescentReplay } from './descent-replay';
import { ExpeditionPlay } from './expedition-play';
import { FloorPanels } from './floor-panels';
import { FloorScene } from './floor-scene';
import type { DescentKind } from './kind';

const KIND: DescentKind<Expedition> = {
  id: 'expedition',
  floors: FLOORS,
  command: 'expedition',
  begin: (plan) => new Expedition(plan),
  replay: Expedition.replay,
  sceneOf: (run, services, extras) => new FloorScene(run, services, extras),
  codeOf: codeOfExpedition,
  seedIn: expeditionInText,
  progressOf: (all) => ({ results: all.expeditions, underWay: all.expeditionsUnderWay, tries: all.expeditionTries }),
};

export const PAGE_EXPEDITION: PageMode<DescentSetup> = {
  ...descentMode(KIND, { Play: ExpeditionPlay, Icon: Compass, draw: drawTorchlight }),
  commands: [
    command('expedition', 'modes', { icon: Compass, run: (page) => page.director.start(requestOf(KIND, page)) }),
  ],
  views: [
    activityView(ExpeditionPlay, { Panels: FloorPanels, Vitals: DescentVitals, Toolbar: ExpeditionToolbar }),
    activityView(DescentReplay, {
      Vitals: DescentVitals,
      heading: ({ descent: { depth, run } }) => ({ name: t('expedition.floor', { depth }), maze: run.maze.data }),
    }),
  ],
  Help: ExpeditionHelp,
};

function ExpeditionHelp(): VNode {
  const things = [
    ['torch', <Flame key="torch" size={26} aria-hidden />],
    ['rumour', <Picture key="rumour" subject="rumour" />],
    ['cracks', <Picture key="cracks" subject="cracks" />],
    ['camp', <Tent key="camp" size={26} aria-hidden />],
  ] as const;
  return (
    <section class="expedition-help">
      <h3>{t('expedition.title')}</h3>
      <p>{t('expedition.help.goal')}</p>
      {things.map(([thing, picture]) => (
        <HelpEntry key={thing} name={t(`expedition.${thing}`)} does={t(`expedition.help.${thing}`)} picture={picture} />
      ))}
    </section>
  );
}
