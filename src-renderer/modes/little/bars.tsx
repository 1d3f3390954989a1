import { Check, DoorOpen, Printer } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { useApp } from '#renderer/panels/app-context';
import { chosenPaper } from '#renderer/panels/export/print-fields.tsx';
import { useSaving } from '#renderer/panels/export/use-saving';
import { useInset } from '#renderer/widgets/hooks';
import type { Emoji } from '#shared/drawing/emoji';
import { ANIMALS } from '#shared/modes/little/animals';
import { t } from '#shared/text/translate';
import album from '~emoji/flat/open-book';
import { ChildLock } from './child-lock';
import { EmojiPicture } from './emoji-picture';
import { HOLD_MS } from './hold';
import type { LittlePlay, LittleScreen } from './little-play';
import { placeOfSticker, STICKERS } from './stickers';

/** The child's two buttons at the top, and the parent's line at the bottom. The page is locked while they are shown. */
export function LittleBars({ activity: play }: { activity: LittlePlay }): VNode {
  const app = useApp();
  const lock = useMemo(() => new ChildLock(app), [app]);
  useLayoutEffect(() => lock.lock(), [lock]);
  useLayoutEffect(() => {
    play.listener = lock;
  }, [play, lock]);
  const isWide = useIsWide();
  const newest = play.stickers > 0 ? [STICKERS[placeOfSticker(play.stickers - 1)]] : [];
  return (
    <>
      <header ref={useInset(isWide ? 'left' : 'top')} class="little-top">
        <ScreenButton play={play} screen="animals" label={t('little.choose')} shows={[ANIMALS[play.animal].picture]} />
        <ScreenButton play={play} screen="album" label={t('little.album')} shows={[album, ...newest]} />
      </header>
      <footer ref={useInset('bottom')} class="little-foot">
        <button
          type="button"
          class={lock.isHeld ? 'leave held' : 'leave'}
          aria-label={t('little.leave')}
          title={t('little.leave')}
          style={{ '--time': `${HOLD_MS}ms` }}
        >
          <DoorOpen size={20} aria-hidden />
        </button>
        <p>{t('little.forParents')}</p>
        <PrintButton key={play.setup.id + play.animal} play={play} />
      </footer>
    </>
  );
}

function useIsWide(): boolean {
  const query = useMemo(() => matchMedia('(orientation: landscape)'), []);
  const [isWide, setWide] = useState(query.matches);
  query.onchange = () => setWide(query.matches);
  return isWide;
}

interface ScreenButtonProps {
  readonly play: LittlePlay;
  readonly screen: LittleScreen;
  readonly label: string;
  readonly shows: readonly Emoji[];
}

function ScreenButton({ play, screen, label, shows }: ScreenButtonProps): VNode {
  const isOpen = play.screen.value === screen;
  return (
    <button
      type="button"
      class="screen-button"
      aria-label={label}
      aria-pressed={isOpen}
      onClick={() => play.show(isOpen ? 'maze' : screen)}
    >
      {shows.map((emoji, at) => (
        <EmojiPicture key={at} emoji={emoji} kind={at > 0 ? 'on-cover' : ''} />
      ))}
    </button>
  );
}

/** It saves each maze once, however often a child presses it. */
function PrintButton({ play }: { play: LittlePlay }): VNode {
  const { client, language } = useApp();
  const save = useSaving(t('work.printing'));
  const [state, setState] = useState<'ready' | 'busy' | 'saved'>('ready');
  const print = async (): Promise<void> => {
    const sheet = { plan: play.setup.terms, animal: play.animal, paper: chosenPaper.value, language: language.value };
    let isSaved = false;
    setState('busy');
    await save(async (job) => {
      const delivery = await client.call('little.print', { job, ...sheet });
      isSaved = delivery !== null;
      return delivery;
    });
    setState(isSaved ? 'saved' : 'ready');
  };
  const Icon = state === 'saved' ? Check : Printer;
  return (
    <button
      type="button"
      aria-label={t('little.print')}
      title={t('little.print')}
      disabled={state !== 'ready'}
      onClick={print}
    >
      <Icon size={20} aria-hidden />
    </button>
  );
}
