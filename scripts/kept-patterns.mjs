import ts from 'typescript';

const { factory } = ts;
/** These start a global pattern at 0, wherever it last stopped. */
const RESTARTING = new Set(['match', 'replace', 'replaceAll', 'split']);

function hasState(pattern) {
  const flags = pattern.text.slice(pattern.text.lastIndexOf('/'));
  const { parent } = pattern;
  const restarts =
    ts.isCallExpression(parent) && parent.arguments[0] === pattern && RESTARTING.has(parent.expression.name?.text);
  return flags.includes('y') || (flags.includes('g') && !restarts);
}

/**
 * Makes each pattern in a function once, when it is first needed. A literal is a new object each time, and for one with
 * `\p{…}` esbuild writes `new RegExp`, which also looks its source up each time.
 */
export const keptPatterns = (context) => (file) => {
  const names = [];
  function visit(node) {
    if (!ts.isRegularExpressionLiteral(node)) return ts.visitEachChild(node, visit, context);
    if (!ts.findAncestor(node, ts.isFunctionLike) || hasState(node)) return node;
    const name = factory.createUniqueName('__pattern');
    names.push(factory.createVariableDeclaration(name));
    return factory.createParenthesizedExpression(
      factory.createBinaryExpression(name, ts.SyntaxKind.QuestionQuestionEqualsToken, node),
    );
  }
  const { statements } = ts.visitEachChild(file, visit, context);
  if (names.length === 0) return file;
  return factory.updateSourceFile(file, [factory.createVariableStatement(undefined, names), ...statements]);
};
