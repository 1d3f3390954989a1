export type Text = readonly [key: string, text: string];

const PLURAL = /_(zero|one|two|few|many|other)$/;

export function flatten(table: object, prefix = ''): Text[] {
  return Object.entries(table).flatMap(([key, value]: [string, unknown]): Text[] =>
    typeof value === 'object' && value !== null ? flatten(value, `${prefix}${key}.`) : [[prefix + key, String(value)]],
  );
}

/** Reports keys that have two different English texts, which one translation cannot cover. */
export function clashes(english: readonly Text[]): string[] {
  const last = new Map(english);
  const found = english.filter(([key, text]) => last.get(key) !== text);
  return [...new Set(found.map(([key, text]) => `en: ${key} is both "${text}" and "${last.get(key)}"`))];
}

/** Reports missing and surplus keys, plural forms and placeholders in `table`. */
export function compare(english: readonly Text[], language: string, table: object): string[] {
  const wanted = wantedIn(language, new Map(english));
  const given = new Map(flatten(table));
  const problems = [...given.keys()].filter((key) => !wanted.has(key)).map((key) => `${key} is surplus`);
  for (const [key, model] of wanted) {
    const text = given.get(key);
    if (!text?.trim()) problems.push(`${key} is missing`);
    else problems.push(...comparePlaceholders(model, text, mayOmitCount(language, key)).map((one) => `${key} ${one}`));
  }
  return problems.map((problem) => `${language}: ${problem}`);
}

/** Every plural form is compared with the English `other` form, because in some languages `one` also covers 21. */
function wantedIn(language: string, english: ReadonlyMap<string, string>): Map<string, string> {
  const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
  return new Map(
    [...english].flatMap(([key, text]): Text[] => {
      if (!PLURAL.test(key)) return [[key, text]];
      const stem = key.replace(PLURAL, '');
      return forms.map((form) => [`${stem}_${form}`, english.get(`${stem}_other`) ?? text]);
    }),
  );
}

/** In a language whose `one` form means exactly 1, that form may omit the number. */
function mayOmitCount(language: string, key: string): boolean {
  return key.endsWith('_one') && new Intl.PluralRules(language).select(21) !== 'one';
}

function comparePlaceholders(model: string, text: string, countIsOptional: boolean): string[] {
  const [wanted, given] = [placeholdersOf(model), placeholdersOf(text)];
  const lacking = wanted.filter((name) => !given.includes(name) && !(countIsOptional && name === 'count'));
  return [
    ...lacking.map((name) => `lacks {{${name}}}`),
    ...given.filter((name) => !wanted.includes(name)).map((name) => `has an unknown {{${name}}}`),
  ];
}

function placeholdersOf(text: string): string[] {
  return [...new Set([...text.matchAll(/\{\{\s*(\w+)[^{}]*\}\}/g)].map((match) => match[1]))];
}
