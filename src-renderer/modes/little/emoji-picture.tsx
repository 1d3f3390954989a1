import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Emoji } from '#shared/drawing/emoji';

/** It fills its parent. `kind` is a class for the style sheet. */
export function EmojiPicture({ emoji, kind = '' }: { emoji: Emoji; kind?: string }): VNode {
  return useMemo(
    () => (
      <svg class={`emoji ${kind}`} viewBox="0 0 100 100" aria-hidden="true">
        {emoji.map(({ d, fill, opacity, evenOdd }, at) => (
          <path key={at} d={d} fill={fill} fill-opacity={opacity} fill-rule={evenOdd ? 'evenodd' : undefined} />
        ))}
      </svg>
    ),
    [emoji, kind],
  );
}
