import {
  type Bridge,
  type Channel,
  MAX_FAULT_LENGTH,
  type Notification,
  type Notifications,
  type Reply,
  type Request,
} from '#shared/ipc/contract';
import { UserError } from '#shared/text/user-error';

/** The contract as the page uses it: replies as values, faults as thrown `UserError`s. */
export class Client {
  private readonly listeners = new Set<(notification: Notification) => void>();

  constructor(private readonly bridge: Bridge) {
    bridge.listen((notification) => {
      for (const listener of this.listeners) listener(notification);
    });
  }

  get host(): Bridge['host'] {
    return this.bridge.host;
  }

  async call<C extends Channel>(channel: C, request: Request<C>): Promise<Reply<C>> {
    const result = await this.bridge.invoke(channel, request);
    if (!result.ok) throw UserError.fromFault(result.fault);
    return result.value;
  }

  /** Sends a request and ignores its result. */
  tell<C extends Channel>(channel: C, request: Request<C>): void {
    void this.bridge.invoke(channel, request);
  }

  on<Name extends keyof Notifications>(name: Name, listener: (payload: Notifications[Name]) => void): void {
    this.listeners.add((notification) => {
      if (notification.name === name) listener(notification.payload as Notifications[Name]);
    });
  }
}

/** The limit for one page load, so that an error in every frame does not flood main. */
const MOST_REPORTS = 50;

/** Sends each of the page's uncaught errors to the log file, once. */
export function reportFaults(client: Client): void {
  const reported = new Set<string>();
  const report = (fault: unknown): void => {
    const text = String((fault instanceof Error && fault.stack) || fault).slice(0, MAX_FAULT_LENGTH);
    if (reported.has(text) || reported.size >= MOST_REPORTS) return;
    reported.add(text);
    client.tell('app.log', { text });
  };
  addEventListener('error', (event) => report(event.error ?? event.message));
  addEventListener('unhandledrejection', (event) => report(event.reason));
}
