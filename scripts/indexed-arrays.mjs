import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';
import { keptPatterns } from './kept-patterns.mjs';

const { factory } = ts;
const IMPORT = `import { arrayMap as __arrayMap } from ${JSON.stringify(resolve('scripts/array-map.mjs'))};\n`;

/** `[a, , b = 1]` becomes `{ 0: a, 2: b = 1 }`. */
const indexedBinding = ({ elements }) =>
  factory.createObjectBindingPattern(
    elements.flatMap((element, at) =>
      ts.isOmittedExpression(element)
        ? []
        : factory.createBindingElement(undefined, factory.createNumericLiteral(at), element.name, element.initializer),
    ),
  );

const declared = (flags, ...pairs) =>
  factory.createVariableDeclarationList(
    pairs.map(([name, value]) => factory.createVariableDeclaration(name, undefined, undefined, value)),
    flags,
  );

/** `for (const item of items)` becomes a loop over the indices. Like the iterator, it asks for the length at each turn. */
function indexedLoop({ initializer, expression, statement }) {
  const [at, items] = ['__at', '__items'].map((name) => factory.createUniqueName(name));
  const item = [initializer.declarations[0].name, factory.createElementAccessExpression(items, at)];
  return factory.createForStatement(
    declared(ts.NodeFlags.Let, [at, factory.createNumericLiteral(0)], [items, expression]),
    factory.createLessThan(at, factory.createPropertyAccessExpression(items, 'length')),
    factory.createPostfixIncrement(at),
    factory.createBlock([factory.createVariableStatement(undefined, declared(initializer.flags, item)), statement]),
  );
}

/** `items.map(change)` becomes a call of the function in array-map.mjs. */
const indexedMap = ({ expression, arguments: [change] }) =>
  factory.createCallExpression(factory.createIdentifier('__arrayMap'), undefined, [expression.expression, change]);

function transformerFor(checker) {
  const isArray = (node) => {
    const type = checker.getNonNullableType(checker.getTypeAtLocation(node));
    return !(type.flags & (ts.TypeFlags.Any | ts.TypeFlags.Never)) && checker.isArrayLikeType(type);
  };
  const isArrayLoop = (node) =>
    ts.isForOfStatement(node) &&
    !node.awaitModifier &&
    ts.isVariableDeclarationList(node.initializer) &&
    isArray(node.expression);
  const isArrayBinding = (node) =>
    ts.isArrayBindingPattern(node) && !node.elements.some(({ dotDotDotToken }) => dotDotDotToken) && isArray(node);
  const isArrayMap = (node) =>
    ts.isCallExpression(node) &&
    !ts.isOptionalChain(node) &&
    ts.isPropertyAccessExpression(node.expression) &&
    node.expression.name.text === 'map' &&
    node.arguments.length === 1 &&
    isArray(node.expression.expression);
  return (context) =>
    function visit(node) {
      const visited = ts.visitEachChild(node, visit, context);
      if (isArrayLoop(node)) return indexedLoop(visited);
      if (isArrayBinding(node)) return indexedBinding(visited);
      return isArrayMap(node) ? indexedMap(visited) : visited;
    };
}

/**
 * In these files, reads by index what `for…of` and `[a, b] =` would read through an iterator, wherever the types prove it
 * to be an array. An iterator takes several times the bytecode, which V8 has first to run and then to optimise.
 */
export function indexedArrays(files) {
  const { config } = ts.parseConfigFileTextToJson('tsconfig.json', readFileSync('tsconfig.json', 'utf8'));
  const program = ts.createProgram(files, ts.convertCompilerOptionsFromJson(config.compilerOptions, '.').options);
  const transformer = transformerFor(program.getTypeChecker());
  const rewrite = (file) =>
    ts.createPrinter().printFile(ts.transform(program.getSourceFile(file), [transformer, keptPatterns]).transformed[0]);
  const rewritten = new Map(files.map((file) => [file, rewrite(file)]));
  return {
    name: 'indexed-arrays',
    setup(build) {
      build.onLoad({ filter: /\.ts$/ }, ({ path }) =>
        rewritten.has(path) ? { loader: 'ts', contents: IMPORT + rewritten.get(path) } : undefined,
      );
    },
  };
}
