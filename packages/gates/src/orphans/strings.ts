import type { Node } from "oxc-parser";
import { type ImportGraph, lookUp } from "../graph/import-graph";
import type { Declaration } from "../graph/module";
import { textOf, valueNodes } from "../graph/syntax";

/** Stands for a part that is known only when the code runs. */
export const UNKNOWN = "\0";

const MAX_DEPTH = 8;
const MAX_VALUES = 32;

/** The strings that an expression inside `scope` can be, through constants, conditions and small functions. */
export function possibleStrings(
  graph: ImportGraph,
  scope: Declaration,
  node: Node | null | undefined,
  depth = 0,
): string[] {
  if (!node || depth > MAX_DEPTH) return [UNKNOWN];
  const of = (inner: Node | null | undefined, within = scope) => possibleStrings(graph, within, inner, depth + 1);
  const join = (left: string[], right: string[]) =>
    left.flatMap((head) => right.map((tail) => head + tail)).slice(0, MAX_VALUES);

  switch (node.type) {
    case "Literal":
      return [textOf(node) ?? UNKNOWN];
    case "TemplateLiteral":
      return node.quasis.reduce(
        (heads, { value, tail }, index) => join(join(heads, [value.raw]), tail ? [""] : of(node.expressions[index])),
        [""],
      );
    case "BinaryExpression":
      return node.operator === "+" ? join(of(node.left), of(node.right)) : [UNKNOWN];
    case "ConditionalExpression":
      return [...of(node.consequent), ...of(node.alternate)];
    case "LogicalExpression":
      return [...of(node.left), ...of(node.right)];
    case "TSAsExpression":
    case "TSSatisfiesExpression":
      return of(node.expression);
    case "VariableDeclarator":
      return of(node.init);
    case "CallExpression":
      return of(node.callee);
    case "ArrowFunctionExpression":
    case "FunctionDeclaration":
      if (node.body?.type !== "BlockStatement") return of(node.body);
      return of(node.body.body.find((statement) => statement.type === "ReturnStatement")?.argument);
    case "Identifier": {
      const local = [...valueNodes(scope.node)].findLast(
        (inner) => inner.type === "VariableDeclarator" && inner.end <= node.start && textOf(inner.id) === node.name,
      );
      const [declaration] = lookUp(graph, scope.file, node.name);
      return local ? of(local) : of(declaration?.node, declaration);
    }
    default:
      return [UNKNOWN];
  }
}
