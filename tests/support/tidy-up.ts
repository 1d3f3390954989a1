import { afterAll, vi } from 'vitest';
import { setLanguage } from '#shared/text/tables';

// Test files share their modules, so none may leave these changed for the next.
afterAll(() => {
  setLanguage('en');
  vi.useRealTimers().restoreAllMocks().unstubAllGlobals().unstubAllEnvs();
});
