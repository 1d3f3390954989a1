import type { Plugin } from 'vite';

const FROM_ANOTHER_FOLDER = /^import \{ (.+) \} from ("(?:\.\.\/|#).+");$/gm;

/**
 * Vitest turns each use of an imported name into the call of a getter, which hot loops feel. This reads the name once.
 * That is the same as long as no export is reassigned and no folders import each other.
 */
export const bindImports: Plugin = {
  name: 'bind-imports',
  enforce: 'post',
  transform(code, id) {
    if (id.includes('/node_modules/')) return null;
    let count = 0;
    const bound = code.replace(FROM_ANOTHER_FOLDER, (_line, names: string, from: string) => {
      const module = `__bound${count++}`;
      return `import * as ${module} from ${from}; const { ${names.replaceAll(' as ', ': ')} } = ${module};`;
    });
    // Every line stays where it was, so the source map still holds.
    return { code: bound, map: null };
  },
};
