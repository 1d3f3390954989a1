/** The only two IPC channels. The contract's own channel name is sent as an argument of each call. */
export const CALL_CHANNEL = 'mazewright:call';
export const NOTIFY_CHANNEL = 'mazewright:notify';
