import { Compass, Flame, Tent } from 'lucide-preact';
import type { VNode } from 'preact';
import { setupOf } from '#renderer/activities/play/setup';
import { drawTorchlight } from '#renderer/illustrations/game-pictures';
import { Illustration } from '#renderer/illustrations/illustration.tsx';
import { command } from '#renderer/navigation/commands';
import type { GameRequest } from '#renderer/navigation/mode';
import { useApp } from '#renderer/panels/app-context';
import { HelpEntry } from '#renderer/panels/dialogs/help-dialog.tsx';
import { activityView, type PageMode } from '#renderer/panels/page-mode';
import type { Services } from '#renderer/shell/services';
import { MenuItem } from '#renderer/widgets/dropdown.tsx';
import { Picture } from '#renderer/widgets/picture.tsx';
import { CardChoice, PictureCard } from '#renderer/widgets/picture-card.tsx';
import { Journey } from '#shared/expedition/journey';
import { codeOfExpedition, dayOfExpedition, expeditionInText, FLOORS } from '#shared/expedition/plan';
import type { PlayerProgress } from '#shared/ipc/records';
import { freshSeed } from '#shared/maze/seed';
import { shareOfExpedition } from '#shared/modes/expedition/mode';
import { t } from '#shared/text/translate';
import { JourneyToolbar, JourneyVitals } from './bars';
import { Expedition, type ExpeditionSetup } from './expedition';
import { FloorPanels } from './floor-panels';
import { FloorPlay } from './floor-play';
import { JourneyReplay } from './journey-replay';
import { resultOfDay, tryInWords } from './progress';
import { EXPEDITIONS_TAB } from './score-table';
import './expedition.css';

export const PAGE_EXPEDITION: PageMode<ExpeditionSetup> = {
  id: 'expedition',
  // Saving or editing a floor would show it through its fog.
  sharesMaze: false,
  play(services, setup, { saved }) {
    const journey = saved ? Journey.replay(setup.plan, saved.events) : new Journey(setup.plan);
    return new FloorPlay(services, new Expedition(services, setup, journey));
  },
  async complete({ client }, job, setup) {
    const { plan } = await client.call('expedition.open', { job, seed: setup.terms.seed });
    return { ...setup, plan };
  },
  nextAfter: (services) => () => request(services),
  codeOf: ({ seed }) => codeOfExpedition(seed),
  gameIdIn: expeditionInText,
  request,
  commands: [command('expedition', 'modes', { run: (page) => page.director.start(request(page)) })],
  views: [
    activityView(FloorPlay, { Panels: FloorPanels, Vitals: JourneyVitals, Toolbar: JourneyToolbar }),
    activityView(JourneyReplay, {
      Vitals: JourneyVitals,
      heading: ({ journey: { depth, run } }) => ({ name: t('expedition.floor', { depth }), maze: run.maze.data }),
    }),
  ],
  scoreTabs: [EXPEDITIONS_TAB],
  Card: ExpeditionCard,
  MenuItems: () => <MenuItem id="expedition" />,
  Help: ExpeditionHelp,
  savedGameTexts: ({ seed }) => ({
    kind: t(dayOfExpedition(seed) ? 'expedition.ofDay' : 'expedition.title'),
    deleteRanked: t('expedition.deleteRanked'),
  }),
  daily(progress, day) {
    const isTried = progress.expeditionTries.some(({ seed }) => seed === day);
    const [title, details, result] = [t('expedition.title'), tryInWords(progress, day), resultOfDay(progress, day)];
    const beside = <Compass size={12} role="img" aria-label={title} />;
    const done = result && { shareText: shareOfExpedition(result), beside };
    return { title, playLabel: t('expedition.setOut'), summary: isTried ? details : null, details, result: done };
  },
};

function request({ client }: Services, seed = freshSeed()): GameRequest {
  return {
    isRepeatable: true,
    async fetch(job) {
      const { maze, plan } = await client.call('expedition.open', { job, seed });
      return { setup: { ...setupOf(maze, 'adventure', { mode: 'expedition', seed, depth: 1 }), plan } };
    },
  };
}

function ExpeditionCard({ progress }: { progress: PlayerProgress }): VNode {
  const app = useApp();
  const [best] = progress.expeditions;
  const [underWay] = progress.expeditionsUnderWay;
  const startNew = (): unknown => app.commands.run('expedition');
  const record = best && t('expedition.best', { cleared: best.cleared, floors: FLOORS });
  return (
    <PictureCard
      id="expedition"
      name={t('expedition.title')}
      picture={<Illustration draw={drawTorchlight} />}
      tally={underWay ? t('expedition.floor', { depth: underWay.depth }) : record}
      tooltip={underWay ? t('expedition.goOn', { depth: underWay.depth }) : t('modes.expedition')}
      onClick={underWay ? () => app.director.start(request(app, underWay.seed)) : startNew}
    >
      {underWay && <CardChoice onClick={startNew}>{t('command.expedition')}</CardChoice>}
      <CardChoice onClick={() => app.commands.run('share')}>{t('modes.byCode')}</CardChoice>
    </PictureCard>
  );
}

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
