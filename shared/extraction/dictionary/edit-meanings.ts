import { UNLABELLED } from '../../model/record.js';
import { sharingFields } from '../interpret/mapping.js';
import type { Mapping } from '../interpret/meaning-schema.js';
import type { Rule } from '../rescue/rule-schema.js';
import type { EditOf, Lesson } from './edit-schema.js';
import { isSameEntry, isSameKey, isSameRule, keysMadeBy, type Target, targetOf } from './edit-targets.js';
import type { DictionaryYaml } from './edit-yaml.js';
import type { Dictionary } from './schema.js';

/** Makes one change to a dictionary's meanings and rules. It looks things up in the dictionary as it was. */
export class MeaningEditor {
  constructor(
    private readonly old: Dictionary,
    private readonly yaml: DictionaryYaml,
  ) {}

  /** It goes first in the list, where it wins over what was guessed. */
  assign({ field, key, section, after, first, dateOrder }: Mapping): void {
    // A field that shares its pair stands beside the key's main meaning, and `none` replaces them all.
    const sharing = sharingFields(this.old.custom);
    const isRival = (other: string): boolean =>
      field === 'none' || other === 'none' || other === field || !(sharing.has(field) || sharing.has(other));
    for (const part of ['fields', 'suggestions'])
      this.yaml.remove<Mapping>(
        part,
        (entry) => targetOf(entry) === targetOf({ key, section, after }) && isRival(entry.field),
      );
    this.yaml.add('fields', { field, key, section, after, first, dateOrder }, 'first');
  }

  unassign({ field, ...target }: EditOf<'unassign'>): void {
    this.yaml.remove<Mapping>(
      'fields',
      (entry) => targetOf(entry) === targetOf(target) && entry.field === (field ?? entry.field),
    );
  }

  addRule(rule: Rule, field: string | undefined): void {
    this.yaml.add('rules', rule);
    if (field) for (const key of keysMadeBy(rule)) this.assign({ field, key });
  }

  /** The meanings of what it took go with it, unless a label or another rule has that key too. */
  removeRule(rule: Rule): void {
    const { rules, keys, shelved } = this.old;
    this.yaml.remove('rules', (entry) => isSameRule(entry, rule));
    const rest = rules.filter((other) => !isSameRule(other, rule));
    const kept = [...Object.keys({ ...keys, ...shelved }), ...rest.flatMap(keysMadeBy)];
    const gone = keysMadeBy(rule).filter((key) => !kept.some((other) => isSameKey(other, key)));
    for (const part of ['fields', 'suggestions'])
      this.yaml.remove<Target>(part, ({ key, after = '' }) =>
        gone.some((name) => isSameKey(name, key) || isSameKey(name, after)),
      );
  }

  teach({ custom = {}, formats = {}, terms = {}, rules = [], fields = [], dropped = [] }: Lesson): void {
    const { yaml } = this;
    for (const [part, values] of Object.entries({ custom, formats }))
      for (const [name, value] of Object.entries(values)) yaml.set([part, name], value);
    for (const [field, choices] of Object.entries(terms))
      for (const [choice, words] of Object.entries(choices)) {
        const old = (this.old.terms?.[field] as Record<string, string[]> | undefined)?.[choice] ?? [];
        yaml.set(['terms', field, choice], [...old, ...words]);
      }
    for (const part of ['fields', 'suggestions'])
      yaml.remove<Mapping>(part, (entry) => [...dropped, ...fields].some((other) => isSameEntry(entry, other)));
    for (const rule of rules) yaml.add('rules', rule);
    for (const entry of fields.toReversed()) yaml.add('fields', entry, 'first');
    // A learned rule goes with its meaning.
    const unused = dropped
      .map(({ key }) => key)
      .filter((key) => key.startsWith(UNLABELLED) && !fields.some((entry) => entry.key === key));
    yaml.remove<Rule>('rules', ({ take }) => unused.includes(String(take)));
  }
}
