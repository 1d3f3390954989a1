// This must come first. It replaces code that PixiJS would compile at run time, which the CSP forbids.
import 'pixi.js/unsafe-eval';
import { autoDetectRenderer, CanvasSource, type Container, type Renderer, Texture, Ticker } from 'pixi.js';

/** Uses WebGL if there is a graphics card. Otherwise the 2D canvas is faster than WebGL in software. */
export async function createRenderer(background: string, { webGl = true } = {}): Promise<Renderer> {
  // Otherwise PixiJS would request sixty frames a second, even while the page is idle.
  Ticker.system.autoStart = false;
  const forced = new URLSearchParams(location.search).get('renderer') === 'webgl';
  return autoDetectRenderer({
    preference: webGl && (forced || hasFastWebGl()) ? ['webgl', 'canvas'] : ['canvas'],
    background,
    antialias: true,
    skipExtensionImports: true,
  });
}

function hasFastWebGl(): boolean {
  const gl = document.createElement('canvas').getContext('webgl2', { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const details = gl.getExtension('WEBGL_debug_renderer_info');
  const name = String(gl.getParameter(details?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !/swiftshader|llvmpipe|software|basic render/i.test(name);
}

export function textureOf(canvas: HTMLCanvasElement): Texture {
  return new Texture({ source: new CanvasSource({ resource: canvas }) });
}

/** Frees a container, its children and their textures. PixiJS would not, because its ticker is turned off. */
export function destroyWhole(container: Container): void {
  container.destroy({ children: true, texture: true, textureSource: true, context: true });
}
