export default {
  title: 'Home',
  play: 'Play',
  make: 'Make',
  print: 'Print',
  learn: 'Learn',
} as const;
