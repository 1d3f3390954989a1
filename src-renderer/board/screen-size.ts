/** An element's exact size in device pixels. A canvas of any other size is stretched, which blurs thin lines. */
export class ScreenSize {
  private reported: ResizeObserverSize | undefined;

  constructor(
    private readonly element: HTMLElement,
    onChange: () => void,
  ) {
    const observer = new ResizeObserver(([entry]) => {
      this.reported = entry.devicePixelContentBoxSize?.[0];
      onChange();
    });
    // Safari has no such box, and throws when asked for it.
    const isExact = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;
    observer.observe(element, { box: isExact ? 'device-pixel-content-box' : 'content-box' });
    this.watchPixelRatio(onChange);
  }

  get pixels(): { width: number; height: number } {
    const { width, height } = this.element.getBoundingClientRect();
    return { width: toPixels(width, this.reported?.inlineSize), height: toPixels(height, this.reported?.blockSize) };
  }

  /** Moving to another screen can change the ratio without changing the size. */
  private watchPixelRatio(onChange: () => void): void {
    const listener = (): void => {
      onChange();
      this.watchPixelRatio(onChange);
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', listener, { once: true });
  }
}

/** Ignores a reported size that is far off: it is stale, or the developer tools are emulating another ratio. */
function toPixels(cssPixels: number, reported: number | undefined): number {
  const estimate = cssPixels * devicePixelRatio;
  return Math.max(1, reported !== undefined && Math.abs(reported - estimate) <= 1 ? reported : Math.round(estimate));
}
