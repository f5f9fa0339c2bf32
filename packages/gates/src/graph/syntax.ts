import { type Node, visitorKeys } from "oxc-parser";

// The TypeScript nodes that wrap a value. Every other one is a type, and naming something in a type is not using it.
const VALUE_WRAPPERS = new Set([
  "TSAsExpression",
  "TSSatisfiesExpression",
  "TSNonNullExpression",
  "TSInstantiationExpression",
]);

/** A node and all below it, types aside. `skip` prunes a child. */
export function* valueNodes(node: Node, skip?: (parent: Node, key: string) => boolean): Generator<Node> {
  if (node.type.startsWith("TS") && !VALUE_WRAPPERS.has(node.type)) return;
  yield node;
  for (const key of visitorKeys[node.type] ?? []) {
    if (skip?.(node, key)) continue;
    const children = [Reflect.get(node, key)].flat() as (Node | null | undefined)[];
    for (const child of children) if (child) yield* valueNodes(child, skip);
  }
}

/** The `b` of `a.b`, `{ b: a }` and `<a b="">` names no variable. */
const isLabel = (parent: Node, key: string): boolean =>
  (parent.type === "JSXAttribute" && key === "name") ||
  ((key === "property" || key === "key") && !("computed" in parent && parent.computed));

export const namesUsedIn = (node: Node): string[] =>
  [...valueNodes(node, isLabel)].flatMap((inner) =>
    inner.type === "Identifier" || inner.type === "JSXIdentifier" ? [inner.name] : [],
  );

/** The text of a name or of a string. */
export function textOf(node: Node | null | undefined): string | null {
  if (node?.type === "Identifier") return node.name;
  return node?.type === "Literal" && typeof node.value === "string" ? node.value : null;
}

export const calleeName = (callee: Node): string =>
  textOf(callee.type === "MemberExpression" ? callee.property : callee) ?? "";

export function hrefOf(node: Node): Node | null {
  if (node.type !== "JSXAttribute" || node.name.name !== "href") return null;
  return node.value?.type === "JSXExpressionContainer" ? node.value.expression : node.value;
}

export const drawsSomething = (node: Node): boolean =>
  [...valueNodes(node)].some(({ type }) => type === "JSXElement" || type === "JSXFragment");
