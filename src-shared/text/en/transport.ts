export default {
  play: 'Play',
  back: 'Step back',
  forward: 'Step forward',
  position: 'Position',
  step: '{{step}} / {{total}}',
  speed: 'Speed',
  gif: 'Save as an animated GIF',
  filming: 'Making the GIF',
  close: 'Back to the game',
} as const;
