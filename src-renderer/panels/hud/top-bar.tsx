import type { VNode } from 'preact';
import { CommandButton } from '#renderer/widgets/button.tsx';
import { useInset } from '#renderer/widgets/hooks';
import { useApp } from '../app-context';
import { currentView } from '../views';
import { GameMenu } from './game-menu';
import { MainMenu } from './main-menu';

export function TopBar(): VNode {
  const app = useApp();
  const view = currentView(app);
  const { Vitals } = app.modes.of(app.director.setup.value);
  return (
    <header ref={useInset('top')} class="bar top">
      <div class="pill">
        <CommandButton id="modes" kind="primary" />
        <GameMenu />
      </div>
      {view?.Vitals ? <view.Vitals activity={view.activity} /> : Vitals && <Vitals />}
      <div class="pill">
        <MainMenu />
      </div>
    </header>
  );
}
