// Draws a maze from each generator into docs/images/generators/, and one of each kind into docs/images/grids/:
// node scripts/gallery.mjs
import { join } from 'node:path';
import { loadTypeScript } from './lib/bundle.mjs';
import { ROOT } from './lib/root.mjs';

const { writeGallery } = await loadTypeScript('scripts/gallery/pictures.ts');
writeGallery(join(ROOT, 'docs', 'images', 'generators'));
const { writeGrids } = await loadTypeScript('scripts/gallery/grids.ts');
await writeGrids(join(ROOT, 'docs', 'images', 'grids'));
