import { useEffect, useState } from 'preact/hooks';
import { dayOfExpedition } from '../../../src-shared/expedition/plan';
import { type DayMark, streakOf, today } from '../../../src-shared/game/daily';
import { CAMPAIGN_LENGTH, type Grade, type PuzzleId, sourceOf } from '../../../src-shared/game/puzzles';
import type { ExpeditionResult, Progress, PuzzleResult } from '../../../src-shared/ipc/progress';
import { useJob } from '../../widgets/use-job';
import { useApp } from '../app-context';

const NOTHING: Progress = {
  puzzles: [],
  levels: [],
  dailyMazes: [],
  latest: [],
  expeditions: [],
  expeditionsUnderWay: [],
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

  /** Whether watching an expedition would show floors that this player's one ranked attempt has still to face. */
  isSpoiledBy(seed: string, today: string): boolean {
    const isAhead = seed === today || this.progress.expeditionsUnderWay.some((each) => each.seed === seed);
    return isAhead && !this.expeditionOf(seed);
  }

  /** Any daily keeps it going, and the expedition does so from its first floor cleared. */
  streakAt(day: string): number {
    const { puzzles, dailyMazes, expeditions } = this.progress;
    const days = puzzles.flatMap(({ puzzle, zone }): DayMark | [] =>
      sourceOf(puzzle)?.kind === 'daily' ? { day: puzzle, zone } : [],
    );
    const descents = expeditions.flatMap(({ seed, zone, cleared }): DayMark | [] =>
      dayOfExpedition(seed) && cleared > 0 ? { day: seed, zone } : [],
    );
    return streakOf([...dailyMazes, ...days, ...descents], { day, zone: new Date().getTimezoneOffset() });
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
