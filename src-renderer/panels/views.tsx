import type { VNode } from 'preact';
import { t } from '#shared/text/translate';
import { Editor } from '../activities/editor/editor';
import { EditorTools, TrialTools } from '../activities/editor/panels/editor-bars';
import { Toolbox } from '../activities/editor/panels/toolbox';
import { TrialPanels } from '../activities/editor/panels/trial-panels';
import { VerdictPill } from '../activities/editor/panels/verdict-view';
import { Trial } from '../activities/editor/trial';
import { Making } from '../activities/generation/making';
import { MakingCard } from '../activities/generation/making-card';
import { ImportCard } from '../activities/import/import-card';
import { ImportPreview } from '../activities/import/import-preview';
import { ImportPrompt } from '../activities/import/import-prompt';
import { PicturePane } from '../activities/import/picture-pane';
import { MouseCard } from '../activities/mouse/mouse-card';
import { MouseWatch } from '../activities/mouse/mouse-watch';
import { Race } from '../activities/race/race';
import { RaceCard } from '../activities/race/race-card';
import type { Activity } from '../shell/activity';
import type { App } from './app-context';
import type { ActivityView } from './page-mode';
import { viewOf } from './page-mode';

/** The views of the activities that belong to no mode. */
const VIEWS = [
  viewOf(Race, { Panels: ({ activity }) => <RaceCard race={activity} /> }),
  viewOf(Making, { Panels: ({ activity }) => <MakingCard making={activity} /> }),
  viewOf(MouseWatch, { Panels: ({ activity }) => <MouseCard watch={activity} /> }),
  viewOf(Editor, {
    Panels: ({ activity }) => <Toolbox editor={activity} />,
    Vitals: ({ activity }) => <VerdictPill examiner={activity.examiner} />,
    Toolbar: EditorTools,
    heading: ({ draft }) => ({ name: t('editor.title'), maze: draft.grid }),
  }),
  viewOf(Trial, {
    Panels: TrialPanels,
    Toolbar: TrialTools,
    heading: ({ setup }) => ({ name: t('editor.trial'), maze: setup.maze.data }),
  }),
  viewOf(ImportPreview, {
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
