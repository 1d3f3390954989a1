import type { VNode } from 'preact';
import { t } from '#shared/text/translate';
import { Editor } from '../activities/editor/editor';
import { EditorTools, TrialTools } from '../activities/editor/panels/editor-bars';
import { Toolbox } from '../activities/editor/panels/toolbox';
import { TrialPanels } from '../activities/editor/panels/trial-panels';
import { VerdictPill } from '../activities/editor/panels/verdict-view';
import { Trial } from '../activities/editor/trial';
import { GenerationCard } from '../activities/generation/generation-card';
import { GenerationIntro } from '../activities/generation/generation-intro';
import { GenerationViewer } from '../activities/generation/generation-viewer';
import { ImportCard } from '../activities/import/import-card';
import { ImportPreview } from '../activities/import/import-preview';
import { ImportPrompt } from '../activities/import/import-prompt';
import { PicturePane } from '../activities/import/picture-pane';
import { AlgorithmLesson } from '../activities/learn/algorithm-lesson';
import { GeneratorRace, GeneratorRaceCard } from '../activities/learn/generator-race';
import { LessonCard } from '../activities/learn/lesson-card';
import { MouseCard } from '../activities/mouse/mouse-card';
import { MouseViewer } from '../activities/mouse/mouse-viewer';
import { SolverRace } from '../activities/solver-race/solver-race';
import { SolverRaceCard } from '../activities/solver-race/solver-race-card';
import { VersusBar } from '../activities/versus/panels/round-panels';
import { VersusPanels } from '../activities/versus/panels/versus-panels';
import { Versus } from '../activities/versus/versus';
import type { Activity } from '../shell/activity';
import type { App } from './app-context';
import { type ActivityView, activityView } from './page-mode';

/** The views of the activities that belong to no mode. */
const VIEWS = [
  activityView(Versus, { Panels: VersusPanels, Bars: VersusBar }),
  activityView(SolverRace, {
    Panels: ({ activity }) => <SolverRaceCard race={activity} />,
    heading: ({ walkRouteOf, run }) => (walkRouteOf ? undefined : { name: t('home.learn'), maze: run.maze.grid }),
  }),
  activityView(GeneratorRace, {
    Panels: ({ activity }) => <GeneratorRaceCard race={activity} />,
    heading: ({ grid }) => ({ name: t('home.learn'), maze: grid }),
  }),
  activityView(AlgorithmLesson, {
    Panels: ({ activity }) => <LessonCard lesson={activity} />,
    heading: ({ run }) => ({ name: t('home.learn'), maze: run.value.maze.grid }),
  }),
  activityView(GenerationIntro, { Panels: () => <p class="card instruction passing">{t('hud.making')}</p> }),
  activityView(GenerationViewer, { Panels: ({ activity }) => <GenerationCard viewer={activity} /> }),
  activityView(MouseViewer, { Panels: ({ activity }) => <MouseCard viewer={activity} /> }),
  activityView(Editor, {
    Panels: ({ activity }) => <Toolbox editor={activity} />,
    Vitals: ({ activity }) => <VerdictPill checker={activity.checker} />,
    Toolbar: EditorTools,
    heading: ({ draft }) => ({ name: t('editor.title'), maze: draft.grid }),
  }),
  activityView(Trial, {
    Panels: TrialPanels,
    Toolbar: TrialTools,
    heading: ({ setup }) => ({ name: t('editor.trial'), maze: setup.maze.data }),
  }),
  activityView(ImportPreview, {
    Panels: ImportPanels,
    heading({ reading }) {
      const { picture, question, data } = reading.latest.value;
      // A picture with a question open has no maze yet, and so no size.
      return { name: t('preview.title'), maze: picture && question ? undefined : data };
    },
  }),
];

function ImportPanels({ activity: preview }: { activity: ImportPreview }): VNode {
  const picture = preview.pictureCamera && preview.reading.latest.value.picture;
  return (
    <>
      {picture && <PicturePane key={preview.tools} preview={preview} picture={picture} />}
      <ImportPrompt preview={preview} />
      <ImportCard preview={preview} />
    </>
  );
}

/** The activity on the stage with its view, or neither if it has no view. */
export function currentView({ stage: { activity }, modes }: App): (ActivityView & { activity: Activity }) | undefined {
  const view = [...VIEWS, ...modes.all.flatMap(({ views }) => views)].find(({ of }) => activity instanceof of);
  return view && activity && { ...view, activity };
}
