export default {
  notPng: 'The picture is not a PNG file.',
  damaged: 'The PNG file is damaged or incomplete.',
  tooLarge: 'A picture of {{width}} × {{height}} is too large: the limit is {{limit}} million pixels.',
  noFigure:
    'This picture looks blank: nothing stands out from its background. ' +
    'A bold figure on a plain background works best, such as clip art, a logo or a drawing.',
  busy:
    'This picture has no plain background, so no figure can be cut out of it. ' +
    'Shade works with any photograph. Or choose a figure on a plain background, or set the threshold yourself.',
  thresholdTooHigh: 'With a threshold of {{threshold}}, nothing is left of the figure. Try a lower one.',
  thresholdTooLow: 'With a threshold of {{threshold}}, the whole picture counts as the figure. Try a higher one.',
  tooThin:
    'At {{width}} × {{height}}, the figure is too thin to hold a maze. Choose a larger size, or a bolder figure.',
} as const;
