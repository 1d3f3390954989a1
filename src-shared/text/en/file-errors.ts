export const fileErrors = {
  tooBig: 'The file "{{name}}" is too big: the limit is {{limit}} MiB.',
} as const;
