// Draws a maze from each generator into docs/images/generators/: node scripts/gallery.mjs
import { join } from 'node:path';
import { loadTypeScript } from './lib/bundle.mjs';
import { ROOT } from './lib/root.mjs';

const { writeGallery } = await loadTypeScript('scripts/gallery/pictures.ts');
writeGallery(join(ROOT, 'docs', 'images', 'generators'));
