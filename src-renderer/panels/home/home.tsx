import { LibraryBig } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { FocusNavigator } from '#renderer/input/pad/focus-navigator';
import { ARROW_WAYS } from '#renderer/input/pad/spatial';
import { Button } from '#renderer/widgets/button.tsx';
import { Dialog } from '#renderer/widgets/dialog.tsx';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';
import { LearnCards } from '../learn/learn-cards';
import { useProgress } from '../modes/progress';
import { MakeCards, PlayCards, PrintCards } from './cards';
import { UnderWay, useUnderWay } from './under-way';
import './home.css';

const PARTS = ['play', 'make', 'print', 'learn'] as const;
type PartId = (typeof PARTS)[number];

/** The one place from which everything can be begun or taken up again. */
export function Home(): VNode {
  const { panels } = useApp();
  const progress = useProgress();
  const underWay = useUnderWay();
  const ref = useRef<HTMLDivElement>(null);
  // All comes at once, so that no card moves away from under the pointer.
  const isReady = progress !== undefined && underWay !== undefined;
  const firstCardOf = (part: PartId): HTMLElement | null | undefined =>
    ref.current?.querySelector(`.part.${part} button`);
  const jumpTo = (part: PartId): void => {
    firstCardOf(part)?.focus({ preventScroll: true });
    firstCardOf(part)?.closest('.part')?.scrollIntoView();
  };
  useLayoutEffect(() => {
    const dialog = ref.current?.closest('dialog') as HTMLElement;
    const navigator = new FocusNavigator();
    navigator.enter(dialog);
    dialog.addEventListener('keydown', (event) => {
      const way = ARROW_WAYS[event.key];
      if (!way) return;
      event.preventDefault();
      navigator.keepFocus();
      navigator.move(way, 0);
    });
  }, []);
  useLayoutEffect(() => {
    const isUntouched = document.activeElement?.matches('.home-parts > :first-child');
    if (isReady && isUntouched) firstCardOf('play')?.focus({ preventScroll: true });
  }, [isReady]);
  return (
    <Dialog title={t('home.title')} size="full">
      <nav class="home-parts" aria-label={t('home.title')}>
        {PARTS.map((part) => (
          <Button key={part} label={t(`home.${part}`)} onClick={() => jumpTo(part)} />
        ))}
        <Button
          icon={LibraryBig}
          label={t('myMazes.title')}
          kind="outlined"
          onClick={() => panels.open(underWay?.games.length ? 'continue' : 'library')}
        />
      </nav>
      <div class="home" ref={ref} aria-busy={!isReady}>
        {isReady && <UnderWay {...underWay} />}
        {isReady && (
          <div class="parts">
            <Part id="play">
              <PlayCards progress={progress} />
            </Part>
            <Part id="make">
              <MakeCards />
            </Part>
            <Part id="print">
              <PrintCards />
            </Part>
            <Part id="learn">
              <LearnCards progress={progress} />
            </Part>
          </div>
        )}
      </div>
    </Dialog>
  );
}

function Part({ id, children }: { id: PartId; children: ComponentChildren }): VNode {
  return (
    <section class={`part ${id}`} aria-label={t(`home.${id}`)}>
      <h3>{t(`home.${id}`)}</h3>
      <div class="picture-cards">{children}</div>
    </section>
  );
}
