export default {
  notPicture: '"{{name}}" is not a picture that Mazewright reads. PNG, JPEG, WebP, GIF, BMP, SVG and PDF work.',
  blank:
    'This picture looks blank: it has no light and dark parts. A portrait, or any photograph with strong contrast, works best.',
  badSize:
    'A maze of {{width}} × {{height}} cannot show a picture in this way: each side needs {{least}} to {{limit}} cells.',
  tooFine:
    'At {{width}} × {{height}}, this figure is too fine for the solution to fill. It works at {{across}} × {{down}}, or choose a bolder figure.',
  tooThin:
    'This figure is too thin or scattered for the solution to fill. A bold silhouette or thick letters work best, and Shade takes fine detail.',
  smallCells: 'A shaded maze needs cells of at least {{limit}} pixels, or its narrowest corridors would close.',
  otherFlag: '{{source}} makes its own walls, so it takes only -W, -H and -S, and not {{flag}}.',
  noThreshold: '--threshold finds a figure, so it goes only with --shape or --reveal.',
} as const;
