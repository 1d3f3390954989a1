import { PawPrint } from 'lucide-preact';
import type { VNode } from 'preact';
import { drawSleeper } from '#renderer/illustrations/game-pictures';
import { command } from '#renderer/navigation/commands';
import { HelpEntry } from '#renderer/panels/dialogs/help-dialog.tsx';
import { activityView, type PageMode } from '#renderer/panels/page-mode';
import { Picture } from '#renderer/widgets/picture.tsx';
import { Hunt } from '#shared/hunt/hunt';
import { codeOfHunt, HUNT_FLOORS, huntInText } from '#shared/hunt/plan';
import { TOOLS } from '#shared/hunt/tools';
import { summaryOf, titleOf } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { DescentVitals } from '../expedition/bars';
import type { DescentSetup } from '../expedition/descent-game';
import { descentMode, requestOf } from '../expedition/descent-mode';
import { Emblem } from '../expedition/emblem';
import type { DescentKind } from '../expedition/kind';
import { HuntPlay } from './hunt-play';
import { HuntScene } from './hunt-scene';
import { HuntPanels, HuntToolbar } from './panels';
import './hunt.css';

const KIND: DescentKind<Hunt> = {
  id: 'hunt',
  floors: HUNT_FLOORS,
  command: 'hunt',
  begin: (plan) => new Hunt(plan),
  replay: Hunt.replay,
  sceneOf: (run, services, extras) => new HuntScene(run, services, extras),
  codeOf: codeOfHunt,
  seedIn: huntInText,
  progressOf: ({ hunts, huntsUnderWay, huntTries }) => ({ results: hunts, underWay: huntsUnderWay, tries: huntTries }),
};

export const PAGE_HUNT: PageMode<DescentSetup> = {
  ...descentMode(KIND, { Play: HuntPlay, Icon: PawPrint, draw: drawSleeper }),
  commands: [command('hunt', 'modes', { icon: PawPrint, run: (page) => page.director.start(requestOf(KIND, page)) })],
  views: [activityView(HuntPlay, { Panels: HuntPanels, Vitals: DescentVitals, Toolbar: HuntToolbar })],
  Help: HuntHelp,
};

function HuntHelp(): VNode {
  return (
    <section class="expedition-help">
      <h3>{t('hunt.title')}</h3>
      <p>{t('hunt.help.goal')}</p>
      {(['watched', 'woken'] as const).map((sign) => (
        <HelpEntry
          key={sign}
          name={t(`hunt.${sign}`)}
          does={t(`hunt.help.${sign}`)}
          picture={<Picture subject={sign} />}
        />
      ))}
      <p>{t('hunt.help.tools')}</p>
      {TOOLS.map((tool, at) => (
        <HelpEntry
          key={tool.id}
          name={`${titleOf(tool)} (${at + 1})`}
          does={summaryOf(tool)}
          picture={<Emblem ware={tool} size={26} />}
        />
      ))}
    </section>
  );
}
