import type { LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { setupOf } from '#renderer/activities/play/setup';
import { Illustration, type PicturePen } from '#renderer/illustrations/illustration.tsx';
import type { GameRequest } from '#renderer/navigation/mode';
import { useApp } from '#renderer/panels/app-context';
import type { PageMode } from '#renderer/panels/page-mode';
import type { Services } from '#renderer/shell/services';
import { MenuItem } from '#renderer/widgets/dropdown.tsx';
import { CardChoice, PictureCard } from '#renderer/widgets/picture-card.tsx';
import type { Descent } from '#shared/expedition/descent';
import { dayOfExpedition } from '#shared/expedition/plan';
import type { PlayerProgress } from '#shared/ipc/records';
import { freshSeed } from '#shared/maze/seed';
import { shareOfExpedition } from '#shared/modes/expedition/mode';
import { t } from '#shared/text/translate';
import { DescentGame, type DescentSetup } from './descent-game';
import type { FloorPlay } from './floor-play';
import type { DescentKind } from './kind';
import { resultOfDay, tryInWords } from './progress';
import { scoreTabOf } from './score-table';
import './expedition.css';

interface DescentParts<D extends Descent> {
  readonly Play: new (services: Services, descentGame: DescentGame<D>) => FloorPlay<D>;
  /** Its sign in the calendar. */
  readonly Icon: LucideIcon;
  /** The picture on its card. */
  readonly draw: (pen: PicturePen) => void;
}

/** What an expedition and a hunt have alike as modes of the page. */
export function descentMode<D extends Descent>(
  kind: DescentKind<D>,
  { Play, Icon, draw }: DescentParts<D>,
): Omit<PageMode<DescentSetup>, 'commands' | 'views'> {
  const { id } = kind;
  return {
    id,
    // Saving or editing a floor would show it through its fog.
    sharesMaze: false,
    play(services, setup, { saved }) {
      const descent = saved ? kind.replay(setup.plan, saved.events) : kind.begin(setup.plan);
      return new Play(services, new DescentGame(services, kind, setup, descent));
    },
    async complete({ client }, job, setup) {
      const { plan } = await client.call(`${id}.open`, { job, seed: setup.terms.seed });
      return { ...setup, plan };
    },
    nextAfter: (services) => () => requestOf(kind, services),
    codeOf: ({ seed }) => kind.codeOf(seed),
    gameIdIn: kind.seedIn,
    request: (services, seed) => requestOf(kind, services, seed),
    scoreTabs: [scoreTabOf(kind)],
    Card: ({ progress }) => <DescentCard kind={kind} draw={draw} progress={progress} />,
    MenuItems: () => <MenuItem id={kind.command} />,
    savedGameTexts: ({ seed }) => ({
      kind: t(dayOfExpedition(seed) ? `${id}.ofDay` : `${id}.title`),
      deleteRanked: t('expedition.deleteRanked'),
    }),
    daily(all, day) {
      const progress = kind.progressOf(all);
      const isTried = progress.tries.some(({ seed }) => seed === day);
      const [title, result] = [t(`${id}.title`), resultOfDay(progress, day)];
      const details = tryInWords(progress, day, kind.floors);
      const beside = <Icon size={12} role="img" aria-label={title} />;
      const done = result && { shareText: shareOfExpedition(result, kind), beside };
      return { title, playLabel: t(`${id}.setOut`), summary: isTried ? details : null, details, result: done };
    },
  };
}

export function requestOf({ id }: DescentKind, { client }: Services, seed = freshSeed()): GameRequest {
  return {
    isRepeatable: true,
    async fetch(job) {
      const { maze, plan } = await client.call(`${id}.open`, { job, seed });
      return { setup: { ...setupOf(maze, 'adventure', { mode: id, seed, depth: 1 }), plan } };
    },
  };
}

type CardProps = { kind: DescentKind; draw: (pen: PicturePen) => void; progress: PlayerProgress };

function DescentCard({ kind, draw, progress }: CardProps): VNode {
  const app = useApp();
  const { id, floors, command } = kind;
  const [[best], [underWay]] = [kind.progressOf(progress).results, kind.progressOf(progress).underWay];
  const startNew = (): unknown => app.commands.run(command);
  const record = best && t('expedition.best', { cleared: best.cleared, floors });
  return (
    <PictureCard
      id={id}
      name={t(`${id}.title`)}
      line={t(`home.lines.${id}`)}
      picture={<Illustration draw={draw} />}
      tally={underWay ? t('expedition.floor', { depth: underWay.depth }) : record}
      tooltip={underWay && t('expedition.goOn', { depth: underWay.depth })}
      onClick={underWay ? () => app.director.start(requestOf(kind, app, underWay.seed)) : startNew}
    >
      {underWay && <CardChoice onClick={startNew}>{app.commands.get(command).label()}</CardChoice>}
      <CardChoice onClick={() => app.commands.run('share')}>{t('modes.byCode')}</CardChoice>
    </PictureCard>
  );
}
