import type { MazeId } from '../../src-shared/ipc/contract';
import { t } from '../../src-shared/text/translate';
import { type FileAccess, fileAccessFor } from '../host/file-access';
import type { Director } from './director';
import type { Services } from './services';

/** Moves mazes between the stage, files and the library. */
export class Filing {
  private readonly files: FileAccess;

  constructor(
    private readonly services: Services,
    private readonly director: Director,
  ) {
    this.files = fileAccessFor(services.client);
  }

  async open(): Promise<void> {
    const opening = await this.files.choose();
    if (opening) await this.director.open(opening);
  }

  async save(askForPath: boolean, maze = this.director.setup.value?.id): Promise<void> {
    const name = maze && (await this.files.save(maze, askForPath));
    if (name) this.services.notices.inform(t('notice.saved', { name }));
  }

  saveStored(maze: MazeId): Promise<void> {
    return this.save(true, maze).catch((error: unknown) => this.services.notices.report(error));
  }

  async keep(): Promise<void> {
    const setup = this.director.setup.value;
    if (!setup) return;
    const { level, maze } = setup;
    const parts = [level ? t('level', { level }) : t('hud.ownMaze'), maze.data.recipe?.seed?.slice(0, 20)];
    await this.services.client.call('library.keep', { maze: setup.id, name: parts.filter(Boolean).join(' · ') });
    this.services.notices.inform(t('library.kept'));
  }
}
