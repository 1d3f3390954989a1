import type { Container } from 'pixi.js';

/**
 * Frees a container with its children, and all that they hold on the graphics card. Nothing else would, since
 * PixiJS's collector runs on a ticker that `createRenderer` turns off.
 */
export function destroyWhole(container: Container): void {
  container.destroy({ children: true, texture: true, textureSource: true, context: true });
}
