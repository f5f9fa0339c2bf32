import type { Node } from "oxc-parser";
import type { ImportGraph } from "../graph/import-graph";
import type { Declaration } from "../graph/module";
import { lookUp } from "../graph/symbols";
import { drawsSomething, textOf, valueNodes } from "../graph/syntax";
import { lineAt, type Orphan } from "../problem";
import type { Repository } from "../repository";

/** Tools for which no reachable code has a `case` or a table entry that draws something. */
export function unseenTools({ config }: Repository, graph: ImportGraph, reached: Set<Declaration>): Orphan[] {
  const { file, factory } = config.tools;
  const [declaration] = lookUp(graph, file, factory);
  const table = declaration && [...valueNodes(declaration.node)].find((node) => node.type === "ObjectExpression");
  if (!table) throw new Error(`${file} has no ${factory} that returns the tools by name.`);

  const drawn = new Set([...reached].flatMap(({ node }) => [...valueNodes(node)].flatMap(namesDrawnBy)));
  return table.properties.flatMap((property) => {
    const name = property.type === "Property" && textOf(property.key);
    if (!name) throw new Error(`${factory} must list each tool by its own name, so that its view can be found.`);
    if (drawn.has(name) || drawn.has(`tool-${name}`)) return [];
    const line = lineAt(graph.modules.get(file)?.text ?? "", property.start);
    return [{ rule: "tool", file, line, message: `No view draws the result of the tool ${name}.` }];
  });
}

function namesDrawnBy(node: Node): (string | null)[] {
  if (node.type === "Property") return drawsSomething(node.value) ? [textOf(node.key)] : [];
  if (node.type !== "SwitchStatement") return [];
  return node.cases.flatMap(({ test }, index) => {
    // An empty case falls through to the next that has a body.
    const body = node.cases.slice(index).find(({ consequent }) => consequent.length > 0);
    return body && drawsSomething(body) ? [textOf(test)] : [];
  });
}
