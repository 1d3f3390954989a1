import { vi } from 'vitest';

// The page's modules read these two as they load.
vi.stubGlobal('navigator', { platform: 'Linux', language: 'en-GB' });
vi.stubGlobal('matchMedia', () => ({ matches: false }));

export const { COMMANDS, PAGE_MODES } = await import('#renderer/modes/registry');
export const { createParts } = await import('#renderer/app/parts');
vi.unstubAllGlobals();
