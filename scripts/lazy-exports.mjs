import { build } from 'esbuild';

/**
 * Keeps a large package that few jobs need beside the bundle, and loads it when it is first used. `import()` would not do,
 * since its callers cannot wait. `packages` has, for each, the one file that gets it so and the one export that it uses.
 */
export const lazyExports = (packages) => ({
  name: 'lazy-exports',
  setup(bundle) {
    bundle.onResolve({ filter: new RegExp(`^(?:${Object.keys(packages).join('|')})$`) }, ({ path, importer }) =>
      importer === packages[path].importer ? { path, namespace: 'stand-in' } : undefined,
    );
    bundle.onLoad({ filter: /./, namespace: 'stand-in' }, ({ path }) => {
      const { name } = packages[path];
      const contents = `
        import { createRequire } from 'node:module';
        import file from 'lazy:${path}';
        let real;
        const loaded = () => (real ??= createRequire(import.meta.url)(file).${name});
        export const ${name} = new Proxy(() => {}, {
          get: (_, key) => loaded()[key],
          apply: (_, self, values) => loaded().apply(self, values),
        });`;
      return { contents };
    });
    bundle.onResolve({ filter: /^lazy:/ }, ({ path }) => {
      const source = path.slice('lazy:'.length);
      return { path: `${source.replace('/', '-')}.cjs`, namespace: 'lazy', pluginData: source };
    });
    bundle.onLoad({ filter: /./, namespace: 'lazy' }, async ({ pluginData: source }) => {
      const { outputFiles } = await build({
        stdin: { contents: `export { ${packages[source].name} } from '${source}';`, resolveDir: process.cwd() },
        bundle: true,
        platform: 'node',
        minifyWhitespace: true,
        lineLimit: 200,
        write: false,
      });
      return { loader: 'file', contents: outputFiles[0].contents };
    });
  },
});
