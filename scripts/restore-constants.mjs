import { readFileSync, writeFileSync } from 'node:fs';
import ts from 'typescript';

const { FirstAssignment, LastAssignment, PlusPlusToken, MinusMinusToken } = ts.SyntaxKind;

/** What a node assigns to, if anything. */
function targetOf(node) {
  if (ts.isForInStatement(node) || ts.isForOfStatement(node))
    return ts.isVariableDeclarationList(node.initializer) ? undefined : node.initializer;
  if (node.operator === PlusPlusToken || node.operator === MinusMinusToken) return node.operand;
  const kind = node.operatorToken?.kind;
  return kind >= FirstAssignment && kind <= LastAssignment ? node.left : undefined;
}

/** The variables in a name or a destructuring pattern. */
function namesIn(node, names = []) {
  if (ts.isIdentifier(node)) names.push(node.text);
  else if (!ts.isPropertyAccessExpression(node) && !ts.isElementAccessExpression(node))
    ts.forEachChild(node, (child) => void namesIn(child, names));
  return names;
}

/** An enum is written as a call that takes the variable which it is about to fill. */
const takes = (initializer, name) => initializer.arguments?.some(({ left }) => left?.text === name);

/** Scopes are not told apart, so a constant that shares its name with a variable stays a variable. */
function assignedIn(file) {
  const names = [];
  (function visit(node) {
    const target = targetOf(node);
    if (target) namesIn(target, names);
    ts.forEachChild(node, visit);
  })(file);
  return new Set(names);
}

/**
 * esbuild writes each top-level `const` as `var`, which V8 must read again at each use, as it must any exported name.
 * This makes them constants again, and exports copies of them, so that V8 can build their values into optimised code.
 */
export function withConstants(code) {
  const file = ts.createSourceFile('chunk.js', code, ts.ScriptTarget.Latest);
  const assigned = assignedIn(file);
  const isConstant = ({ name, initializer }) =>
    initializer && namesIn(name).every((one) => !assigned.has(one) && !takes(initializer, one));
  const exported = ({ name, propertyName = name }) =>
    assigned.has(propertyName.text)
      ? `export{${propertyName.text} as ${name.text}};`
      : `const __export_${name.text}=${propertyName.text};export{__export_${name.text} as ${name.text}};`;
  function rewritten(statement) {
    const { declarationList: list, exportClause, moduleSpecifier } = statement;
    if (list && !(list.flags & ts.NodeFlags.BlockScoped))
      return list.declarations.map((one) => `${isConstant(one) ? 'const' : 'var'} ${one.getFullText(file)};`).join('');
    if (exportClause && !moduleSpecifier) return exportClause.elements.map(exported).join('\n');
    return statement.getFullText(file);
  }
  return file.statements.map(rewritten).join('') + file.endOfFileToken.getFullText(file);
}

/** Rewrites the chunks of a build that hold these source files. */
export function restoreConstants({ outputs }, sources) {
  for (const [path, { inputs }] of Object.entries(outputs))
    if (sources.some((source) => source in inputs)) writeFileSync(path, withConstants(readFileSync(path, 'utf8')));
}
