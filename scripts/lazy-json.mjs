import { readFileSync } from 'node:fs';

const SMALLEST_BYTES = 3_000;
/** An entry as short as this stays in the code, such as the countries that tell whether a language is needed. */
const LONGEST_KEPT = 200;
/** The tables of East Asian charsets, which their package asks for only when it meets one. */
const REQUIRED_ON_DEMAND = /multi-byte\.encodings/;

/**
 * Keeps each large JSON file, such as a model's weights or a language's words, beside the bundle, and reads it when one of
 * its entries is first used. As code, they take longer to load than all the rest, and most programs need few of them.
 */
export const lazyJson = {
  name: 'lazy-json',
  setup(build) {
    build.onLoad({ filter: /\.json$/ }, ({ path, suffix }) => {
      const text = readFileSync(path, 'utf8');
      if (text.length < SMALLEST_BYTES) return undefined;
      const data = JSON.parse(text);
      if (suffix === '?file') return { loader: 'file', contents: JSON.stringify(data) };
      // A package may `require` its JSON, and would not find it under `default`.
      if (path.includes('node_modules'))
        return REQUIRED_ON_DEMAND.test(path)
          ? { loader: 'js', contents: `module.exports = require(require(${JSON.stringify(`${path}?file`)}));` }
          : undefined;
      const getters = Object.entries(data).map((entry) => {
        const [key, value] = entry.map((part) => JSON.stringify(part));
        return value.length > LONGEST_KEPT ? `get ${key}() { return load()[${key}]; }` : `${key}: ${value}`;
      });
      const contents = `
        import { readFileSync } from 'node:fs';
        import file from ${JSON.stringify(`${path}?file`)};
        let data;
        const load = () => (data ??= JSON.parse(readFileSync(new URL(file, import.meta.url), 'utf8')));
        export default { ${getters.join(', ')} };`;
      return { loader: 'js', contents };
    });
  },
};
