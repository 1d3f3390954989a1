import type { VNode } from 'preact';
import { SpeedControl } from '#renderer/activities/play/panels/speed-control.tsx';
import { Viewer } from '#renderer/shell/viewer';
import { CommandButton } from '#renderer/widgets/button.tsx';
import { useInset } from '#renderer/widgets/hooks';
import { allowsWaiting } from '#shared/game/step';
import { useApp } from '../app-context';
import { currentView } from '../views';
import { TransportBar } from './transport-bar';

export function BottomBar(): VNode {
  const app = useApp();
  const { stage, director, modes } = app;
  const setup = director.setup.value;
  const canWait = setup !== undefined && allowsWaiting(setup);
  const view = currentView(app);
  const { Toolbar } = modes.of(setup);
  const tools = view?.Toolbar ? (
    <view.Toolbar activity={view.activity} canWait={canWait} />
  ) : (
    Toolbar && <Toolbar canWait={canWait} />
  );
  const viewer = stage.activityOf(Viewer);
  return (
    <footer ref={useInset('bottom')} class="bar bottom">
      <SpeedControl />
      {viewer ? <TransportBar key={viewer} viewer={viewer} /> : tools}
      <div class="pill zoom">
        <CommandButton id="zoomFit" showLabel="never" />
      </div>
    </footer>
  );
}
