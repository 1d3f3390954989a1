export default {
  notPng: 'The picture is not a PNG file.',
  damaged: 'The PNG file is damaged or incomplete.',
  tooLarge: 'A picture of {{width}} × {{height}} is too large: the limit is {{limit}} million pixels.',
} as const;
