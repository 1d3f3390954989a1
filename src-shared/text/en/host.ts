export const host = {} as const;

export const hostErrors = {} as const;
