import { Play } from 'lucide-preact';
import type { VNode } from 'preact';
import { ANIMALS } from '#shared/modes/little/animals';
import { ANIMAL_IDS } from '#shared/modes/little/mode';
import { t } from '#shared/text/translate';
import star from '~emoji/flat/star';
import { EmojiPicture } from './emoji-picture';
import { Figures } from './figures';
import type { LittlePlay } from './little-play';
import { albumOf, MOST_STICKER_STARS, placeOfSticker, STICKERS } from './stickers';

const CONFETTI = 28;

export function LittlePanels({ activity: play }: { activity: LittlePlay }): VNode {
  const screen = play.screen.value;
  if (screen === 'animals') return <Animals play={play} />;
  if (screen === 'album') return <Album play={play} />;
  return (
    <>
      <Figures play={play} />
      {play.isWon && <Celebration play={play} />}
    </>
  );
}

function Animals({ play }: { play: LittlePlay }): VNode {
  return (
    <section class="little-screen little-animals" aria-label={t('little.choose')}>
      {ANIMAL_IDS.map((id, at) => (
        <button
          key={id}
          type="button"
          aria-label={t(`little.tasks.${id}`)}
          aria-current={at === play.pointed.value}
          style={{ '--order': at }}
          onClick={() => play.choose(id)}
        >
          <EmojiPicture emoji={ANIMALS[id].wants} kind="treat" />
          <EmojiPicture emoji={ANIMALS[id].picture} kind="portrait" />
        </button>
      ))}
    </section>
  );
}

function Album({ play }: { play: LittlePlay }): VNode {
  const { stickers } = play;
  const newest = stickers > 0 ? placeOfSticker(stickers - 1) : undefined;
  return (
    <section class="little-screen little-album" aria-label={t('little.album')}>
      <div class="album-page" role="img" aria-label={t('little.stickers', { stickers })}>
        {albumOf(stickers).map((times, place) => (
          <Sticker key={place} place={place} times={times} isNewest={place === newest} />
        ))}
      </div>
      <GoOn play={play} />
    </section>
  );
}

/** One that has not been won shows as a pale shape, and one that was won again has a star for each further time. */
function Sticker({ place, times, isNewest }: { place: number; times: number; isNewest?: boolean }): VNode {
  return (
    <span class={`sticker ${times > 0 ? 'won' : 'missing'} ${isNewest ? 'newest' : ''}`} style={{ '--order': place }}>
      <EmojiPicture emoji={STICKERS[place]} kind="motif" />
      <span class="sticker-stars">
        {Array.from({ length: Math.min(times - 1, MOST_STICKER_STARS) }, (_, at) => (
          <EmojiPicture key={at} emoji={star} />
        ))}
      </span>
    </span>
  );
}

function Celebration({ play }: { play: LittlePlay }): VNode {
  const place = placeOfSticker(play.stickers - 1);
  return (
    <section class="little-win" aria-label={t('little.won')}>
      {Array.from({ length: CONFETTI }, (_, at) => (
        <i key={at} style={{ '--order': at, '--share': ((at * 11) % CONFETTI) / CONFETTI }} />
      ))}
      <div class="prize">
        <Sticker place={place} times={albumOf(play.stickers)[place]} />
      </div>
      <GoOn play={play} />
    </section>
  );
}

function GoOn({ play }: { play: LittlePlay }): VNode {
  return (
    <button
      type="button"
      class="go-on"
      aria-label={t(play.isWon ? 'little.next' : 'little.back')}
      disabled={play.isWon && !play.canGoOn.value}
      onClick={() => play.goOn()}
    >
      <Play aria-hidden fill="currentColor" />
    </button>
  );
}
