import type { Channel, Reply, Request } from '#shared/ipc/contract';

export type Handlers = { readonly [C in Channel]: (request: Request<C>) => Reply<C> | Promise<Reply<C>> };

/** The handlers of the channels that begin with one of the given words. */
export type HandlersOf<Topic extends string> = Pick<Handlers, Extract<Channel, `${Topic}.${string}`>>;
