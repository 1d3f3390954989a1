type WithPlurals<Key, Form extends string> = Key extends `${infer Stem}_other` ? Key | `${Stem}_${Form}` : Key;

/** An English table's keys, with the plural forms that a language has besides `one` and `other`. */
export type Translation<Table, Form extends string = 'few' | 'many'> = {
  readonly [Key in keyof Table as WithPlurals<Key, Form>]: Table[Key] extends string
    ? string
    : Translation<Table[Key], Form>;
};

type ById = Readonly<Record<string, string>>;

/** Translations of the texts that algorithms, outlines and formats define themselves. The build checks the ids. */
export interface RegistryTexts {
  readonly titles: ById;
  /** By the id of the option, then of the choice. */
  readonly choices: Readonly<Record<string, ById>>;
  readonly summaries: ById;
  readonly readers: ById;
  readonly writers: ById;
}
