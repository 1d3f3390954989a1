import { Compass, Flame, Tent } from 'lucide-preact';
import type { VNode } from 'preact';
import { setupOf } from '#renderer/activities/play/setup';
import { command } from '#renderer/navigation/commands';
import type { GameRequest } from '#renderer/navigation/mode';
import { useApp } from '#renderer/panels/app-context';
import { HelpEntry } from '#renderer/panels/dialogs/help-dialog.tsx';
import { activityView, type PageMode } from '#renderer/panels/page-mode';
import type { Services } from '#renderer/shell/services';
import { Button, CommandButton } from '#renderer/widgets/button.tsx';
import { MenuItem } from '#renderer/widgets/dropdown.tsx';
import { ModeCard } from '#renderer/widgets/mode-card.tsx';
import { Picture } from '#renderer/widgets/picture.tsx';
import { Journey } from '#shared/expedition/journey';
import { codeOfExpedition, expeditionInText, FLOORS } from '#shared/expedition/plan';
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
import { ExpeditionTable } from './score-table';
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
  scoreTabs: [{ id: 'expeditions', title: () => t('overview.expeditions'), Tab: ExpeditionTable }],
  Card: ExpeditionCard,
  MenuItems: () => <MenuItem id="expedition" />,
  Help: ExpeditionHelp,
  savedGameTexts: () => ({ kind: t('expedition.title'), deleteRanked: t('expedition.deleteRanked') }),
  daily(progress, day) {
    const [title, summary, result] = [t('expedition.title'), tryInWords(progress, day), resultOfDay(progress, day)];
    const beside = <Compass size={12} role="img" aria-label={title} />;
    const done = result && { shareText: shareOfExpedition(result), beside };
    return { title, playLabel: t('expedition.setOut'), summary, details: summary, result: done };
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
  return (
    <ModeCard
      id="expedition"
      title={t('modes.expedition.title')}
      about={t('modes.expedition.about')}
      icon={Compass}
      tally={best && t('expedition.best', { cleared: best.cleared, floors: FLOORS })}
    >
      <ol class="descent" aria-hidden="true">
        {Array.from({ length: FLOORS }, (_, at) => (
          <li key={at} class={at < (best?.cleared ?? 0) ? 'cleared' : ''} style={{ '--depth': at }}>
            {at + 1}
          </li>
        ))}
      </ol>
      <div class="choices">
        {underWay && (
          <Button
            label={t('expedition.goOn', { depth: underWay.depth })}
            kind="primary"
            onClick={() => app.director.start(request(app, underWay.seed))}
          />
        )}
        <CommandButton id="expedition" kind={underWay ? 'outlined' : 'primary'} />
      </div>
    </ModeCard>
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
