/** A switch that was worked with the mouse gives the keys back to the game. One reached by Tab keeps them. */
export function releaseFocusAfterClicks(): void {
  let byPointer = false;
  const note = (type: 'pointerdown' | 'keydown'): void => {
    const listener = (): void => {
      byPointer = type === 'pointerdown';
    };
    addEventListener(type, listener, { capture: true });
  };
  note('pointerdown');
  note('keydown');
  addEventListener('change', ({ target }) => {
    if (byPointer && target instanceof HTMLElement && !target.closest('dialog')) target.blur();
  });
}
