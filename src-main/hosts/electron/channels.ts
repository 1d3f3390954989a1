/** The only two IPC channels. The contract's channel travels within a call. */
export const CALL_CHANNEL = 'mazewright:call';
export const NOTIFY_CHANNEL = 'mazewright:notify';
