import type { Effect, Tone } from '#shared/pieces/kind';

const SOUNDS = {
  step: [[330, 260, 0, 0.04, 0.18]],
  bump: [[130, 80, 0, 0.09, 0.6]],
  wall: [[200, 60, 0, 0.22, 0.5, 'sawtooth']],
  wait: [[240, 240, 0, 0.06, 0.3]],
  unlocked: [392, 523, 784].map((pitch): Tone => [pitch, pitch, 0.22, 0.6, 0.4, 'triangle']),
  relic: [587, 740, 880, 1175].map((pitch, at): Tone => [pitch, pitch, at * 0.06, 0.7, 0.4, 'triangle']),
  woken: [[160, 520, 0, 0.22, 0.6, 'sawtooth']],
  pickaxe: [0, 0.13].map((at): Tone => [1500, 300, at, 0.1, 0.4, 'square']),
  snare: [0, 0.06, 0.12].map((at): Tone => [900, 1200, at, 0.03, 0.3, 'square']),
  decoy: [0, 0.16, 0.32].map((at): Tone => [1568, 1568, at, 0.3, 0.35, 'triangle']),
  spear: [[1400, 120, 0, 0.25, 0.5, 'sawtooth']],
  dust: [784, 659, 523].map((pitch, at): Tone => [pitch, pitch, at * 0.14, 0.5, 0.4]),
  flare: [[200, 1800, 0, 0.5, 0.4, 'triangle']],
  guttering: [0, 0.09, 0.24].map((at): Tone => [700, 180, at, 0.07, 0.3, 'sawtooth']),
  torchOut: [[420, 50, 0, 0.9, 0.6, 'triangle']],
  toll: [0, 0.14].map((at): Tone => [120, 70, at, 0.12, 0.9, 'triangle']),
  triumph: [1047, 1319, 1568, 2093].map((pitch, at): Tone => [pitch, pitch, 0.5 + at * 0.16, 0.6, 0.55]),
  count: [[440, 440, 0, 0.25, 0.7, 'triangle']],
  go: [[880, 880, 0, 0.6, 0.8, 'triangle']],
  dead: [392, 311, 262, 196].map((pitch, at): Tone => [pitch, pitch, 0.25 + at * 0.16, 0.3, 0.7, 'triangle']),
  won: [523, 659, 784, 1047].map((pitch, at): Tone => [pitch, pitch, at * 0.1, 0.35, 0.7, 'triangle']),
} as const satisfies Record<string, readonly Tone[]>;

export type Sound = keyof typeof SOUNDS | Effect;

const VOLUME = 0.12;
/** A fast autopilot would turn its steps into a buzz. */
const LEAST_GAP_MS = 70;

/** Quiet sounds, synthesised from oscillators. */
export class Synth {
  /** Made at the first sound, since a page may start audio only after a key or a click. */
  private context: AudioContext | undefined;
  private readonly lastPlayed = new Map<readonly Tone[], number>();

  /** The delay is in milliseconds. */
  play(sound: Sound, delay = 0): void {
    const tones = typeof sound === 'string' ? SOUNDS[sound] : sound.sound;
    const time = performance.now() + delay;
    if (!tones || Math.abs(time - (this.lastPlayed.get(tones) ?? 0)) < LEAST_GAP_MS) return;
    this.lastPlayed.set(tones, time);
    this.context ??= new AudioContext();
    // Tones given to a context that is not running would all sound at once when it starts.
    if (this.context.state === 'running') for (const tone of tones) this.sound(this.context, tone, delay);
    else void this.context.resume().catch(() => undefined);
  }

  private sound(context: AudioContext, [from, to, at, length, level, type]: Tone, delay: number): void {
    const start = context.currentTime + at + delay / 1000;
    const oscillator = new OscillatorNode(context, { type, frequency: from });
    const envelope = new GainNode(context, { gain: 0 });
    oscillator.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME * level, start + 0.005);
    envelope.gain.exponentialRampToValueAtTime(0.0001, start + length);
    oscillator.connect(envelope).connect(context.destination);
    oscillator.start(start);
    oscillator.stop(start + length);
  }
}
