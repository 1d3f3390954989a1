export interface Settings {
  readonly monsters: boolean;
  readonly animate: boolean;
  readonly minimap: boolean;
  readonly trail: boolean;
}

export const DEFAULT_SETTINGS: Settings = { monsters: true, animate: true, minimap: true, trail: true };
