export const terminal = {} as const;

export const usageErrors = {} as const;
