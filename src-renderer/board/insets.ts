export type Edge = 'top' | 'right' | 'bottom' | 'left';

/** In CSS pixels: what controls take up along each edge. */
export type Insets = Readonly<Record<Edge, number>>;

/** Which control takes how much room. Along each edge, the widest counts. */
export class Reservations {
  private readonly byOwner = new Map<object, { readonly edge: Edge; readonly size: number }>();

  get insets(): Insets {
    const insets = { top: 0, right: 0, bottom: 0, left: 0 };
    for (const { edge, size } of this.byOwner.values()) insets[edge] = Math.max(insets[edge], size);
    return insets;
  }

  /** A size of 0 gives the room back. */
  set(owner: object, edge: Edge, size: number): void {
    if (size > 0) this.byOwner.set(owner, { edge, size });
    else this.byOwner.delete(owner);
  }
}
