import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { attempt } from '#shared/util/attempt';

/** The index of the start time in /proc/PID/stat, counted from the field after the name. */
const START_TIME = 19;

/** A program that leads a process group, and all that it has started. */
export class ProcessTree {
  /** Maps each process id to its start time, so that an unrelated process that reuses an id is never killed. */
  private readonly members = new Map<number, string | undefined>();

  constructor(private readonly leader: number) {
    this.members.set(leader, startTimeOf(leader));
  }

  /** Records descendants while their parents are alive, because one may leave the group. This works only on Linux. */
  findDescendants(): void {
    for (const [pid, began] of this.members) {
      if (began === undefined || startTimeOf(pid) !== began) this.members.delete(pid);
      else for (const child of childrenOf(pid)) this.members.set(child, startTimeOf(child));
    }
  }

  end(): void {
    if (process.platform === 'win32') {
      spawnSync('taskkill', ['/pid', String(this.leader), '/t', '/f'], { stdio: 'ignore', windowsHide: true });
      return;
    }
    // Pause the group first, so that it cannot start a process between the listing and the kill.
    signal(-this.leader, 'SIGSTOP');
    this.findDescendants();
    for (const pid of [this.leader, ...this.members.keys()]) signal(-pid, 'SIGKILL');
    for (const pid of this.members.keys()) signal(pid, 'SIGKILL');
  }
}

/* These ignore errors, because a process can exit at any moment. */

/** A negative number names a group. */
function signal(pid: number, name: NodeJS.Signals): void {
  attempt(() => process.kill(pid, name));
}

function startTimeOf(pid: number): string | undefined {
  const stat = attempt(() => readFileSync(`/proc/${pid}/stat`, 'latin1'));
  return stat?.slice(stat.lastIndexOf(')') + 2).split(' ')[START_TIME];
}

function childrenOf(pid: number): number[] {
  const threads = attempt(() => readdirSync(`/proc/${pid}/task`)) ?? [];
  const lists = threads.map((thread) => attempt(() => readFileSync(`/proc/${pid}/task/${thread}/children`, 'latin1')));
  return lists.join(' ').match(/\d+/g)?.map(Number) ?? [];
}
