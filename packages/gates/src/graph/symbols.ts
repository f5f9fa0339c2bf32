import type { ImportGraph } from "./import-graph";
import type { Declaration, Module } from "./module";
import { namesUsedIn } from "./syntax";

type Definition = { module: Module; exportedAs: string };

/** The file that defines what `file` exports as `name` (`*` for all it exports), through any number of barrels. */
export function definitionsOf(
  graph: ImportGraph,
  file: string | null,
  name: string,
  passed: string[] = [],
): Definition[] {
  const module = file === null || passed.includes(file) ? undefined : graph.modules.get(file);
  if (!module) return [];
  const own = [...module.exports.keys()]
    .filter((exportedAs) => name === "*" || exportedAs === name)
    .map((exportedAs) => ({ module, exportedAs }));
  const forwarded = module.imports
    .filter(({ kind }) => kind === "re-export")
    .flatMap(({ target, bindings }) =>
      bindings
        .filter(({ as }) => name === "*" || as === "*" || as === name)
        .flatMap((binding) =>
          definitionsOf(graph, target, binding.as === "*" ? name : binding.name, [...passed, module.file]),
        ),
    );
  return [...own, ...forwarded];
}

export const exportedDeclarations = (graph: ImportGraph, file: string | null, name: string, passed: string[] = []) =>
  definitionsOf(graph, file, name, passed).flatMap(({ module, exportedAs }) =>
    lookUp(graph, module.file, module.exports.get(exportedAs) ?? exportedAs, passed),
  );

/** What a name means at the top level of a file. */
export function lookUp(graph: ImportGraph, file: string, name: string, passed: string[] = []): Declaration[] {
  const { declarations = [], imports = [] } = graph.modules.get(file) ?? {};
  const imported = imports
    .filter(({ kind }) => kind === "import")
    .flatMap(({ target, bindings }) =>
      bindings
        .filter(({ as, typeOnly }) => as === name && !typeOnly)
        .flatMap((binding) => exportedDeclarations(graph, target, binding.name, [...passed, file])),
    );
  return [...declarations.filter(({ names }) => names.includes(name)), ...imported];
}

/** What runs, or may, when `declaration` does. An import that nothing refers to adds nothing. */
export function usedBy(graph: ImportGraph, { file, node }: Declaration): Declaration[] {
  const { declarations = [], imports = [] } = graph.modules.get(file) ?? {};
  const loadedLate = imports.filter(
    (link) => link.kind === "dynamic" && link.node.start >= node.start && link.node.end <= node.end,
  );
  return [
    ...declarations.filter(({ names }) => names.length === 0),
    ...[...new Set(namesUsedIn(node))].flatMap((name) => lookUp(graph, file, name)),
    ...loadedLate.flatMap(({ target }) => exportedDeclarations(graph, target, "*")),
  ];
}
