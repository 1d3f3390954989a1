import { useEffect, useState } from 'preact/hooks';
import { useJob } from '#renderer/widgets/use-job';
import { FLOORS } from '#shared/expedition/plan';
import { streakOf, today } from '#shared/game/daily';
import { CAMPAIGN_LENGTH, type Grade, type PuzzleId } from '#shared/game/puzzles';
import type { ExpeditionResult, ExpeditionTry, Progress, PuzzleResult } from '#shared/ipc/progress';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';

const NOTHING: Progress = {
  puzzles: [],
  levels: [],
  dailyMazes: [],
  latest: [],
  expeditions: [],
  expeditionsUnderWay: [],
  expeditionTries: [],
  streakDays: [],
};
const CAMPAIGN = Array.from({ length: CAMPAIGN_LENGTH }, (_, at) => String(at + 1));
/** A timer set for midnight would miss it after a sleep, or a change of the clock. */
const LOOK_AT_CLOCK_MS = 1000;

/** A player's progress, and the sums that the panels show of it. */
export class Achievements {
  private readonly results: ReadonlyMap<PuzzleId, PuzzleResult>;

  constructor(readonly progress: Progress) {
    this.results = new Map(progress.puzzles.map((result) => [result.puzzle, result]));
  }

  resultOf(puzzle: PuzzleId): PuzzleResult | undefined {
    return this.results.get(puzzle);
  }

  starsOf(puzzle: PuzzleId): number {
    return this.resultOf(puzzle)?.stars ?? 0;
  }

  get campaignStars(): number {
    return CAMPAIGN.reduce((sum, puzzle) => sum + this.starsOf(puzzle), 0);
  }

  /** The first unsolved one after the furthest that is solved, or else the first that lacks a star. */
  get nextInCampaign(): PuzzleId {
    const furthest = CAMPAIGN.findLastIndex((puzzle) => this.results.has(puzzle));
    return CAMPAIGN[furthest + 1] ?? CAMPAIGN.toSorted((a, b) => this.starsOf(a) - this.starsOf(b))[0];
  }

  solvedAt(grade: Grade): number {
    return this.progress.puzzles.filter(({ puzzle }) => puzzle.startsWith(`${grade}-`)).length;
  }

  mazeOf(day: string): Progress['dailyMazes'][number] | undefined {
    return this.progress.dailyMazes.find((win) => win.day === day);
  }

  /** The first attempt at a day's expedition, once it has ended. */
  expeditionOf(day: string): ExpeditionResult | undefined {
    return this.progress.expeditions.find(({ seed }) => seed === day);
  }

  /** How far the one ranked try at a day's expedition came, or else whether it is still to be had. */
  describeExpedition(day: string): string {
    const result = this.expeditionOf(day);
    if (result) return t('modes.outOf', { some: result.cleared, all: FLOORS });
    const state = this.stateOfTry(day);
    if (!state) return t('expedition.oneTry');
    return t(state === 'underWay' ? 'expedition.tryUnderWay' : 'expedition.noTryLeft');
  }

  /** Whether watching an expedition would show floors that this player's one ranked attempt has still to face. */
  isSpoiledBy(seed: string, today: string): boolean {
    const state = this.stateOfTry(seed);
    return state ? state !== 'over' : seed === today;
  }

  streakAt(day: string): number {
    return streakOf(this.progress.streakDays, { day, zone: new Date().getTimezoneOffset() });
  }

  private stateOfTry(seed: string): ExpeditionTry['state'] | undefined {
    return this.progress.expeditionTries.find((each) => each.seed === seed)?.state;
  }
}

/** Of whoever is playing. Undefined until main has answered. */
export function useAchievements(): Achievements | undefined {
  const { client, director, players, preferences } = useApp();
  const terms = {
    player: players.current.value.id,
    rules: preferences.get('rules'),
    monsters: preferences.get('monsters'),
  };
  const { value, error } = useJob(async () => {
    await director.save();
    return client.call('progress.get', terms);
  }, Object.values(terms));
  return value || error ? new Achievements(value ?? NOTHING) : undefined;
}

/** Turns over at local midnight. */
export function useToday(): string {
  const [day, setDay] = useState(today);
  useEffect(() => {
    const timer = setInterval(() => setDay(today()), LOOK_AT_CLOCK_MS);
    return () => clearInterval(timer);
  }, []);
  return day;
}
