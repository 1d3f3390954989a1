import { Compass, Flame, Tent } from 'lucide-preact';
import type { VNode } from 'preact';
import { drawTorchlight } from '#renderer/illustrations/game-pictures';
import { command } from '#renderer/navigation/commands';
import { HelpEntry } from '#renderer/panels/dialogs/help-dialog.tsx';
import { activityView, type PageMode } from '#renderer/panels/page-mode';
import { Picture } from '#renderer/widgets/picture.tsx';
import { Journey } from '#shared/expedition/journey';
import { codeOfExpedition, expeditionInText, FLOORS } from '#shared/expedition/plan';
import { t } from '#shared/text/translate';
import { JourneyToolbar, JourneyVitals } from './bars';
import { descentMode, requestOf } from './descent-mode';
import type { ExpeditionSetup } from './expedition';
import { FloorPanels } from './floor-panels';
import { FloorScene } from './floor-scene';
import { JourneyPlay } from './journey-play';
import { JourneyReplay } from './journey-replay';
import type { DescentKind } from './kind';

const KIND: DescentKind<Journey> = {
  id: 'expedition',
  floors: FLOORS,
  command: 'expedition',
  begin: (plan) => new Journey(plan),
  replay: Journey.replay,
  sceneOf: (run, services, extras) => new FloorScene(run, services, extras),
  codeOf: codeOfExpedition,
  seedIn: expeditionInText,
  progressOf: (all) => ({ results: all.expeditions, underWay: all.expeditionsUnderWay, tries: all.expeditionTries }),
};

export const PAGE_EXPEDITION: PageMode<ExpeditionSetup> = {
  ...descentMode(KIND, { Play: JourneyPlay, Icon: Compass, draw: drawTorchlight }),
  commands: [
    command('expedition', 'modes', { icon: Compass, run: (page) => page.director.start(requestOf(KIND, page)) }),
  ],
  views: [
    activityView(JourneyPlay, { Panels: FloorPanels, Vitals: JourneyVitals, Toolbar: JourneyToolbar }),
    activityView(JourneyReplay, {
      Vitals: JourneyVitals,
      heading: ({ journey: { depth, run } }) => ({ name: t('expedition.floor', { depth }), maze: run.maze.data }),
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
