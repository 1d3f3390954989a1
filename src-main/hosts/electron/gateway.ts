import { type IpcMainInvokeEvent, ipcMain, type WebContents } from 'electron';
import type { PageHost } from '#main/api/page-host';
import type { Connection, Service } from '#main/api/service';
import type { Result } from '#shared/ipc/contract';
import { CallGuard } from '../page/call-guard';
import { isRefusedWrite } from '../page/refused-write';
import { isOwnUrl } from './app-protocol';
import { CALL_CHANNEL } from './channels';

const FOREIGN: Result<never> = { ok: false, fault: { code: 'host.foreignSender', values: {} } };

/** Receives the page's IPC calls, checks their sender and size, and passes them to the service. */
export class Gateway {
  private readonly guard = new CallGuard();
  private connection?: Connection;
  private refused = false;

  constructor(
    private readonly page: WebContents,
    private readonly service: Service,
    private readonly shell: PageHost,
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
    this.page.on('did-navigate', () => this.disconnect());
    this.page.on('render-process-gone', () => this.disconnect());
    this.page.on('destroyed', () => this.disconnect());
  }

  private isFromPage({ sender, senderFrame }: IpcMainInvokeEvent): boolean {
    return sender === this.page && senderFrame?.parent === null && isOwnUrl(senderFrame.url);
  }

  private disconnect(): void {
    this.connection?.close();
    this.connection = undefined;
    this.refused = false;
  }
}
