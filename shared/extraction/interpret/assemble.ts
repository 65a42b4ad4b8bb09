import type { Scope } from '../../model/field-types.js';
import { mapped } from '../../model/lists.js';
import { interned, memoize } from '../../model/memoize.js';
import { setAt } from '../../model/registry.js';
import type { Claim, Fact, Facts } from './claims.js';
import type { FieldReaders } from './field-readers.js';

/** An entry that a person wrote has no score. This is the precision of the shipped dictionaries' facts. */
const CONFIRMED = 0.99;

/** Paths by their starts and their ends. V8 would have to look a newly joined one up before it can be a key. */
const pathsFrom = memoize((start) => memoize((end) => interned(start + end)));

/** An empty object that V8 keeps as a hash table. From `{}`, it would make a new shape for each order of paths. */
const newTable = (): Record<string, number> => Object.setPrototypeOf(Object.create(null), Object.prototype);

/** Writes facts into a notice, and notes where each came from and how sure it is. */
export class Assembly {
  readonly evidence: Record<string, number> = newTable();
  readonly confidence: Record<string, number> = newTable();

  constructor(private readonly fieldsOf: FieldReaders['fieldsOf']) {}

  /** The object of a notice or of one item, with its facts in the registry's order. `prefix` is its path. */
  objectOf(scope: Scope, facts: Facts, prefix = ''): object {
    const object = {};
    const pathTo = pathsFrom(prefix);
    for (const field of this.fieldsOf(scope)) {
      const found = facts.get(field.name);
      if (!found?.[0]) continue;
      // A bidder is its item, and not a part of it.
      const isItem = field.type === 'party' && !field.many;
      if (isItem) Object.assign(object, found[0].value);
      else setAt(object, field.path, field.many ? mapped(found, ({ value }) => value) : found[0].value);
      for (let at = 0; at < (field.many ? found.length : 1); at++) {
        const { claim, parts } = found[at] as Fact<unknown>;
        const path = pathTo(field.many ? `${field.path}.${at}` : field.path);
        this.note(path, claim);
        for (const part in parts) this.note(isItem ? pathTo(part) : `${path}.${part}`, parts[part] as Claim, claim);
      }
    }
    return object;
  }

  private note(path: string, { at, entry }: Claim, owner?: Claim): void {
    if (at >= 0) this.evidence[path] = at;
    this.confidence[path] = Math.min(entry.score ?? CONFIRMED, owner?.entry.score ?? CONFIRMED);
  }
}
