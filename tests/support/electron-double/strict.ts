/** Collects what real Electron would not have put up with, even if the app catches the error. */
export class Rules {
  readonly broken: string[] = [];

  demand(condition: unknown, rule: string): asserts condition {
    if (condition) return;
    this.broken.push(rule);
    throw new Error(rule);
  }

  /** Using a member that the double does not model is an error, never a silent undefined. */
  strict<Target extends object>(name: string, target: Target): Target {
    return new Proxy(target, {
      get: (object, key) => {
        this.demand(
          typeof key === 'symbol' || key === 'then' || key in object,
          `${name}.${String(key)} is not modelled`,
        );
        return Reflect.get(object, key);
      },
    });
  }
}

type Listener = (...args: unknown[]) => void;

/** An emitter that knows the names of its events. */
export class Events {
  private readonly listeners = new Map<string, Listener[]>();

  constructor(
    private readonly rules: Rules,
    names: readonly string[],
  ) {
    for (const name of names) this.listeners.set(name, []);
  }

  readonly on = (name: string, listener: Listener): void => {
    this.rules.demand(this.listeners.has(name), `The event ${name} is not modelled`);
    this.listeners.get(name)?.push(listener);
  };

  /** Returns whether a listener prevented the default. */
  emit(name: string, ...args: unknown[]): boolean {
    return this.emitWith({}, name, ...args);
  }

  /** For an event that carries its details itself. */
  emitWith(details: object, name: string, ...args: unknown[]): boolean {
    let prevented = false;
    const preventDefault = (): void => {
      prevented = true;
    };
    for (const listener of this.listeners.get(name) ?? []) listener({ ...details, preventDefault }, ...args);
    return prevented;
  }
}
