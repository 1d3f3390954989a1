// Must come first: it replaces the code that PixiJS would otherwise compile at run time, which the CSP forbids.
import 'pixi.js/unsafe-eval';
import { autoDetectRenderer, type Renderer, Ticker } from 'pixi.js';

/** WebGL where there is a graphics card, and the 2D canvas elsewhere: it is quicker than WebGL in software. */
export async function createRenderer(background: string, { webGl = true } = {}): Promise<Renderer> {
  // Its housekeeping would ask for a frame sixty times a second, for ever.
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
