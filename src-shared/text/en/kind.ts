export default {
  hex: 'hexagonal',
  triangle: 'triangular',
  polar: 'round',
  weave: 'woven',
} as const;
