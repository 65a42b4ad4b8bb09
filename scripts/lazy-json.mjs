import { readFileSync } from 'node:fs';

const SMALLEST_BYTES = 100_000;

/**
 * Keeps each large JSON file, such as a model's weights, beside the bundle, and reads it when one of its entries is first
 * used. As code, the weights took longer to load than all the rest, even in a program that learns nothing.
 */
export const lazyJson = {
  name: 'lazy-json',
  setup(build) {
    build.onLoad({ filter: /\.json$/ }, ({ path, suffix }) => {
      // A package may `require` its JSON, and would not find it under `default`.
      if (path.includes('node_modules')) return undefined;
      const text = readFileSync(path, 'utf8');
      if (text.length < SMALLEST_BYTES) return undefined;
      const data = JSON.parse(text);
      if (suffix === '?file') return { loader: 'file', contents: JSON.stringify(data) };
      const getters = Object.keys(data).map(
        (key) => `get ${JSON.stringify(key)}() { return load()[${JSON.stringify(key)}]; }`,
      );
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
