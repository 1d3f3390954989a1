import {
  ChartNoAxesColumn,
  Ghost,
  Hourglass,
  LayoutGrid,
  Lightbulb,
  Minus,
  Navigation,
  Pause,
  Plus,
  Redo2,
  RotateCcw,
  Route,
  Scan,
  Sparkles,
  Undo2,
  Volume2,
  VolumeX,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { Editor } from '#renderer/activities/editor/editor';
import { EditorTools, TrialTools } from '#renderer/activities/editor/panels/editor-bars.tsx';
import { Pack } from '#renderer/activities/expedition/panels/pack.tsx';
import { SpeedControl } from '#renderer/activities/play/panels/speed-control.tsx';
import { Viewer } from '#renderer/shell/viewer';
import { CommandButton } from '#renderer/widgets/button.tsx';
import { useInset } from '#renderer/widgets/hooks';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';
import { TransportBar } from './transport-bar';

export function BottomBar(): VNode {
  const { stage, preferences, director } = useApp();
  const setup = director.setup.value;
  const canWait = setup?.rules === 'adventure' && setup.maze.pieces.patrols.length > 0;
  const GameTools = setup?.puzzle ? PuzzleTools : setup?.expedition ? ExpeditionTools : Toolbar;
  const Tools = stage.activityOf(Editor) ? EditorTools : director.workshop.isOpen ? TrialTools : GameTools;
  const viewer = stage.activityOf(Viewer);
  return (
    <footer ref={useInset('bottom')} class="bar bottom">
      <SpeedControl />
      {viewer ? <TransportBar key={viewer} viewer={viewer} /> : <Tools canWait={canWait} />}
      <div class="pill">
        <CommandButton id="sound" icon={preferences.get('sound') ? Volume2 : VolumeX} showLabel="never" />
        <CommandButton id="zoomOut" icon={Minus} showLabel="never" />
        <CommandButton id="zoomFit" icon={Scan} showLabel="never" />
        <CommandButton id="zoomIn" icon={Plus} showLabel="never" />
      </div>
    </footer>
  );
}

function PuzzleTools({ canWait }: { canWait: boolean }): VNode {
  return (
    <div class="pill">
      <CommandButton id="modes" icon={LayoutGrid} showLabel="roomy" />
      <CommandButton id="undo" icon={Undo2} label={t('puzzle.undo')} cost="" />
      <CommandButton id="redo" icon={Redo2} showLabel="never" />
      <CommandButton id="restart" icon={RotateCcw} showLabel="roomy" />
      {canWait && <CommandButton id="wait" icon={Hourglass} />}
      <CommandButton id="hint" icon={Lightbulb} cost={t('puzzle.hintCost')} />
    </div>
  );
}

function ExpeditionTools({ canWait }: { canWait: boolean }): VNode {
  return (
    <div class="pill">
      <CommandButton id="modes" icon={LayoutGrid} showLabel="roomy" />
      {canWait && <CommandButton id="wait" icon={Hourglass} showLabel="roomy" />}
      <Pack />
    </div>
  );
}

function Toolbar({ canWait }: { canWait: boolean }): VNode {
  return (
    <div class="pill">
      <CommandButton id="modes" icon={LayoutGrid} kind="primary" />
      <CommandButton id="newMaze" icon={Sparkles} showLabel="roomy" />
      <CommandButton id="hint" icon={Lightbulb} showLabel="roomy" />
      <CommandButton id="solvers" icon={Route} showLabel="roomy" />
      <CommandButton id="analysis" icon={ChartNoAxesColumn} showLabel="never" />
      <CommandButton id="autopilot" icon={Navigation} showLabel="roomy" />
      <CommandButton id="monsters" icon={Ghost} showLabel="never" />
      <CommandButton id="undo" icon={Undo2} showLabel="never" />
      {canWait && <CommandButton id="wait" icon={Hourglass} showLabel="never" />}
      <CommandButton id="pause" icon={Pause} showLabel="never" />
    </div>
  );
}
