import { render, type VNode } from 'preact';
import { localiseNumbers, t } from '#shared/text/translate';
import { UserError } from '#shared/text/user-error';
import { createApp, type EndReason } from './app';
import { Screen } from './screen';

/** Replaces the whole screen once main has quit or was lost. */
function FinalMessage({ text }: { text: string }): VNode {
  return (
    <div class="farewell" role="alert" data-testid="notice">
      {text}
    </div>
  );
}

const screenHost = document.getElementById('screen') as HTMLElement;
const boardHost = document.getElementById('board') as HTMLElement;

function end(ending: EndReason): void {
  render(<FinalMessage text={t(ending === 'quit' ? 'notice.closed' : 'error.host.lost')} />, screenHost);
  if (ending === 'quit') window.close();
}

localiseNumbers(true);
createApp(boardHost, end)
  .then(async (app) => {
    render(<Screen app={app} />, screenHost);
    await app.files.openPending();
    await app.editing.reopen();
    await app.director.begin();
  })
  .catch((error: unknown) => render(<FinalMessage text={UserError.wrap(error).message} />, screenHost));
