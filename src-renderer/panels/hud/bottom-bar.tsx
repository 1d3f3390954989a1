import { Ghost, Lightbulb, Minus, Navigation, Pause, Plus, Route, Scan, Sparkles } from 'lucide-preact';
import type { VNode } from 'preact';
import { useInset } from '../hooks';
import { CommandButton } from '../parts/button';
import { SpeedControl } from './speed-control';

export function BottomBar(): VNode {
  return (
    <footer ref={useInset('bottom')} class="bar bottom">
      <SpeedControl />
      <div class="pill">
        <CommandButton id="newMaze" icon={Sparkles} kind="primary" />
        <CommandButton id="hint" icon={Lightbulb} showLabel="roomy" />
        <CommandButton id="solvers" icon={Route} showLabel="roomy" />
        <CommandButton id="autopilot" icon={Navigation} showLabel="roomy" />
        <CommandButton id="monsters" icon={Ghost} showLabel="roomy" />
        <CommandButton id="pause" icon={Pause} showLabel="never" />
      </div>
      <div class="pill">
        <CommandButton id="zoomOut" icon={Minus} showLabel="never" />
        <CommandButton id="zoomFit" icon={Scan} showLabel="never" />
        <CommandButton id="zoomIn" icon={Plus} showLabel="never" />
      </div>
    </footer>
  );
}
