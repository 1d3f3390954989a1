/**
 * The script that runs a preload in the page as Electron's sandbox does: with no Node, a `require` that knows only
 * the renderer's part of `electron`, and a copy made of all that crosses to the page or to main.
 * It calls `toMain` and offers `fromMain`.
 */
export function sandboxed(preload: string): string {
  return `(() => {
    const { toMain, preloadFailed } = globalThis;
    const listeners = [];
    globalThis.fromMain = (channel, args) => {
      for (const [name, listener] of listeners) if (name === channel) listener({ sender: ipcRenderer }, ...args);
    };
    const ipcRenderer = {
      invoke: async (channel, ...args) => toMain(channel, structuredClone(args)),
      on: (channel, listener) => void listeners.push([channel, listener]),
    };
    const across = (value) => {
      if (typeof value === 'function') return (...args) => across(value(...args.map(across)));
      return value instanceof Promise ? value.then(across) : structuredClone(value);
    };
    const contextBridge = {
      exposeInMainWorld(name, api) {
        const copy = Object.fromEntries(Object.entries(api).map(([key, value]) => [key, across(value)]));
        Object.defineProperty(globalThis, name, { value: Object.freeze(copy) });
      },
    };
    const require = (name) => {
      if (name !== 'electron') throw new Error('A sandboxed preload cannot load ' + name);
      return { contextBridge, ipcRenderer };
    };
    try {
      // With its own world, a preload cannot reach the page's globals.
      (function (require, exports, window, globalThis, self) {\n${preload}\n})(require, {}, {}, {}, {});
    } catch (error) {
      preloadFailed(String(error));
    }
  })();`;
}
