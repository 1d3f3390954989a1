export default {
  as: { adventure: 'Opened as an Adventure.', classic: 'Opened as a Classic game.' },
  switchTo: { adventure: 'Play it as an Adventure', classic: 'Play it as Classic' },
} as const;
