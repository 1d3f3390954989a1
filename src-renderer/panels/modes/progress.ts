import { useEffect, useState } from 'preact/hooks';
import { useJob } from '#renderer/widgets/use-job';
import { streakOf, today } from '#shared/game/daily';
import type { PlayerProgress } from '#shared/ipc/records';
import { MODES } from '#shared/modes/registry';
import { useApp } from '../app-context';

/** A timer set for midnight would miss it after a sleep, or a change of the clock. */
const LOOK_AT_CLOCK_MS = 1000;

const NO_PROGRESS: PlayerProgress = Object.assign(
  { streakDays: [] },
  ...Object.values(MODES).map((mode) => mode.noProgress),
);

export function streakAt({ streakDays }: PlayerProgress, day: string): number {
  return streakOf(streakDays, { day, zone: new Date().getTimezoneOffset() });
}

/** The progress of whoever is playing. Undefined until main has answered. */
export function useProgress(): PlayerProgress | undefined {
  const { client, director, players, preferences } = useApp();
  const request = {
    player: players.current.value.id,
    rules: preferences.get('rules'),
    monsters: preferences.get('monsters'),
  };
  const { value, error } = useJob(async () => {
    await director.save();
    return client.call('progress.get', request);
  }, Object.values(request));
  return error ? NO_PROGRESS : value;
}

/** Today's date. It changes at local midnight. */
export function useToday(): string {
  const [day, setDay] = useState(today);
  useEffect(() => {
    const timer = setInterval(() => setDay(today()), LOOK_AT_CLOCK_MS);
    return () => clearInterval(timer);
  }, []);
  return day;
}
