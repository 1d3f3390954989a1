import { type IpcMainInvokeEvent, ipcMain, type WebContents } from 'electron';
import type { Connection, Service } from '#main/api/service';
import type { Shell } from '#main/api/shell';
import type { Result } from '#shared/ipc/contract';
import { CallGuard } from '../page/call-guard';
import { isRefusedWrite } from '../page/refused-write';
import { isOwnUrl } from './app-protocol';
import { CALL_CHANNEL } from './channels';

const FOREIGN: Result<never> = { ok: false, fault: { code: 'host.foreignSender', values: {} } };

/** The one way from the page into main. */
export class Gateway {
  private readonly guard = new CallGuard();
  private connection?: Connection;
  private refused = false;

  constructor(
    private readonly page: WebContents,
    private readonly service: Service,
    private readonly shell: Shell,
  ) {}

  /** Whether the disk has refused a write of the page that is loaded now. */
  get wasRefused(): boolean {
    return this.refused;
  }

  open(): void {
    ipcMain.handle(CALL_CHANNEL, async (event, channel: unknown, request: unknown) => {
      if (!this.isFromPage(event)) return FOREIGN;
      this.connection ??= this.service.connect(this.shell);
      const result = await this.guard.pass(this.connection, channel, request);
      if (isRefusedWrite(result)) this.refused = true;
      return result;
    });
    this.page.on('did-navigate', () => this.hangUp());
    this.page.on('render-process-gone', () => this.hangUp());
    this.page.on('destroyed', () => this.hangUp());
  }

  private isFromPage({ sender, senderFrame }: IpcMainInvokeEvent): boolean {
    return sender === this.page && senderFrame?.parent === null && isOwnUrl(senderFrame.url);
  }

  private hangUp(): void {
    this.connection?.close();
    this.connection = undefined;
    this.refused = false;
  }
}
