import { type FieldSpec, type FieldType, GROUPS, type Scope } from './field-types.js';
import { FIELDS, QUALIFIERS } from './fields.js';
import { memoize } from './memoize.js';
import type { Notice } from './notice.js';

/** The types that a dictionary's own field can have, under the names that a person writes. */
export const CUSTOM_TYPES = {
  text: 'prose',
  amount: 'amount',
  date: 'date',
  number: 'number',
  boolean: 'boolean',
  choice: 'choice',
} as const satisfies Record<string, FieldType>;

export const CUSTOM_SCOPES = ['notice', 'lot', 'award'] as const;

/** A field that a dictionary declares for itself. Records carry the declaration, so every output knows the field. */
export interface CustomField {
  type: keyof typeof CUSTOM_TYPES;
  /** The notice, unless it is given. */
  scope?: (typeof CUSTOM_SCOPES)[number] | undefined;
  title?: string | undefined;
  /** The choices of a `choice`. */
  values?: string[] | undefined;
}

export type CustomFields = Record<string, CustomField>;

export interface Field extends FieldSpec {
  name: string;
}

const BUILT_IN: readonly Field[] = Object.entries(FIELDS).map(([name, spec]) => ({ name, ...spec }));

/** The registry's fields, and then a dictionary's own. */
export const fieldsWith = (custom: CustomFields = {}): Field[] => [
  ...BUILT_IN,
  ...Object.entries(custom).map(
    ([name, { type, scope = 'notice', title = name, values }]): Field => ({
      name,
      scope,
      path: `custom.${name}`,
      type: CUSTOM_TYPES[type],
      ...(values && { values }),
      title,
      meaning: title,
      csv: `custom_${name}`,
      ocds: `${scope === 'notice' ? 'tender.' : ''}custom.${name}`,
      shares: true,
    }),
  ),
];

/** All that a dictionary's `fields` can say of a key, with the name that people see. */
export const meaningTitles = (custom?: CustomFields): Record<string, string> =>
  Object.fromEntries([
    ...fieldsWith(custom).flatMap(({ name, title, from }) => (from ? [] : [[name, title]])),
    ...Object.entries(QUALIFIERS).map(([name, { title }]) => [name, title]),
  ]);

const stepsOf = memoize((path) => path.split('.'));

export function valueAt(object: object | undefined, path: string): unknown {
  let value: unknown = object;
  for (const step of stepsOf(path))
    value = value && Object.hasOwn(value, step) ? (value as Record<string, unknown>)[step] : undefined;
  return value;
}

export function setAt(object: object, path: string, value: unknown): void {
  const steps = stepsOf(path);
  let target = object as Record<string, unknown>;
  for (let at = 0; at < steps.length - 1; at++) {
    const step = steps[at] as string;
    target[step] ??= {};
    target = target[step] as Record<string, unknown>;
  }
  target[steps[steps.length - 1] as string] = value;
}

/** The objects of a scope in a notice, each with the start of its facts' paths, such as `awards.0.`. */
export function itemsOf(notice: Notice, scope: Exclude<Scope, 'party'>): { item: object; prefix: string }[] {
  if (scope === 'notice') return [{ item: notice, prefix: '' }];
  const { path } = GROUPS[scope];
  return (notice[path] ?? []).map((item, at) => ({ item, prefix: `${path}.${at}.` }));
}
