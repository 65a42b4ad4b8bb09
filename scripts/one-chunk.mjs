import { relative, resolve } from 'node:path';

const isPackage = (folder) => relative('.', folder).includes('node_modules');

/**
 * Keeps a file and all that it imports in one chunk. esbuild makes a chunk for each set of entries that share some code,
 * and extraction would be spread over fifty, which load slowly. So each of our entries is made to import all of it, apart
 * from `spared`, which loads it on demand.
 */
export const oneChunk = (file, spared) => ({
  name: 'one-chunk',
  setup(build) {
    build.onResolve({ filter: /^\.|\.ts$/ }, ({ path, kind, resolveDir }) => {
      const isEntry = kind === 'entry-point' || (kind === 'dynamic-import' && !isPackage(resolveDir));
      const source = resolve(resolveDir, path);
      return isEntry && source !== resolve(spared) ? { path: source, suffix: '?entry' } : undefined;
    });
    build.onLoad({ filter: /./ }, ({ path, suffix }) =>
      suffix === '?entry'
        ? { contents: `import ${JSON.stringify(resolve(file))}; export * from ${JSON.stringify(path)};` }
        : undefined,
    );
  },
});
