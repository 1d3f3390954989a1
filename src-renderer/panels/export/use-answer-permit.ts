import { signal } from '@preact/signals';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { MazeId } from '#shared/game/ids';
import { Arrangement } from '#shared/print/arrangement';
import { useApp } from '../app-context';

/**
 * Whether the open book may be shown. If it holds the maze in play it shows that maze's answer and traps, which counts
 * as help, so the player is asked first. A refusal takes back the change that brought the maze, or puts the book away.
 */
export function useAnswerPermit(): boolean {
  const { assistance, book, director } = useApp();
  const [permitted, setPermitted] = useState<MazeId>();
  const wasShown = useRef(false);
  const played = director.setup.value?.id;
  const inQuestion = new Arrangement(book.order).ownIds.find((id) => id === played && id !== permitted);
  useEffect(() => {
    wasShown.current ||= !inQuestion;
    if (!inQuestion) return undefined;
    const isWanted = signal(true);
    const ask = async (): Promise<void> => {
      const reveal = (): void => setPermitted(inQuestion);
      if ((await assistance.permit('solution', inQuestion, reveal, () => isWanted.value)) || !isWanted.value) return;
      if (wasShown.current) book.undo();
      else book.startNew();
    };
    void ask();
    return () => {
      isWanted.value = false;
    };
  }, [inQuestion, book.form]);
  return !inQuestion;
}
