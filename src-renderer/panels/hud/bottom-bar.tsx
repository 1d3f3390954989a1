import {
  ChartNoAxesColumn,
  Ghost,
  Lightbulb,
  Minus,
  Navigation,
  Pause,
  Plus,
  Route,
  Scan,
  Sparkles,
  Undo2,
  Volume2,
  VolumeX,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { SpeedControl } from '../../activities/play/panels/speed-control';
import { Viewer } from '../../shell/viewer';
import { CommandButton } from '../../widgets/button';
import { useInset } from '../../widgets/hooks';
import { useApp } from '../app-context';
import { TransportBar } from './transport-bar';

export function BottomBar(): VNode {
  const { stage, preferences } = useApp();
  const viewer = stage.activityOf(Viewer);
  return (
    <footer ref={useInset('bottom')} class="bar bottom">
      <SpeedControl />
      {viewer ? <TransportBar key={viewer} viewer={viewer} /> : <Toolbar />}
      <div class="pill">
        <CommandButton id="sound" icon={preferences.get('sound') ? Volume2 : VolumeX} showLabel="never" />
        <CommandButton id="zoomOut" icon={Minus} showLabel="never" />
        <CommandButton id="zoomFit" icon={Scan} showLabel="never" />
        <CommandButton id="zoomIn" icon={Plus} showLabel="never" />
      </div>
    </footer>
  );
}

function Toolbar(): VNode {
  return (
    <div class="pill">
      <CommandButton id="newMaze" icon={Sparkles} kind="primary" />
      <CommandButton id="hint" icon={Lightbulb} showLabel="roomy" />
      <CommandButton id="solvers" icon={Route} showLabel="roomy" />
      <CommandButton id="analysis" icon={ChartNoAxesColumn} showLabel="never" />
      <CommandButton id="autopilot" icon={Navigation} showLabel="roomy" />
      <CommandButton id="monsters" icon={Ghost} showLabel="roomy" />
      <CommandButton id="undo" icon={Undo2} showLabel="never" />
      <CommandButton id="pause" icon={Pause} showLabel="never" />
    </div>
  );
}
