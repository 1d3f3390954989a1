import type { Channel, Contract } from '#shared/ipc/contract';
import type { HandlersFor } from '../modes/common/mode';

export type Handlers = HandlersFor<Contract>;

/** The handlers of the channels that begin with one of the given words. */
export type HandlersOf<Topic extends string> = Pick<Handlers, Extract<Channel, `${Topic}.${string}`>>;
