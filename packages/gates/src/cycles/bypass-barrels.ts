import { writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { buildImportGraph, definitionsOf, type ImportGraph, packageOf } from "../graph/import-graph";
import type { Binding, Import, Module } from "../graph/module";
import type { Repository } from "../repository";
import { edgesOf, fileLinks } from "./check-cycles";
import { type Edges, shortestPath } from "./find-cycles";

/** Where an import through a barrel closes a cycle and a direct one would not, imports from the defining files. */
export async function bypassBarrels(repository: Repository): Promise<void> {
  const graph = await buildImportGraph(repository);
  const edges = edgesOf(fileLinks(graph));
  const onCycles = [...graph.modules.values()].filter(({ file }) => shortestPath(edges, file, file));

  const rewrites = onCycles.flatMap((module) =>
    module.imports
      .filter(({ kind, target }) => kind === "import" && target && shortestPath(edges, target, module.file))
      .flatMap((link) => directImports(graph, module, link) ?? []),
  );
  // Judged together: two files may each be on a cycle only because of the other's import.
  const after: Edges = edgesOf([
    ...fileLinks(graph).filter(
      ({ file, line }) => !rewrites.some((one) => one.module.file === file && one.link.line === line),
    ),
    ...rewrites.flatMap(({ module, direct }) => direct.map(({ file }) => ({ from: module.file, to: file }))),
  ]);
  const helpful = rewrites.filter(({ module, direct }) =>
    direct.every(({ file }) => !shortestPath(after, file, module.file)),
  );

  for (const module of new Set(helpful.map((rewrite) => rewrite.module))) {
    const text = helpful
      .filter((rewrite) => rewrite.module === module)
      .reduceRight(
        (source, { link, direct }) =>
          source.slice(0, link.node.start) + writeImports(module.file, direct) + source.slice(link.node.end),
        module.text,
      );
    writeFileSync(join(repository.root, module.file), text);
  }
}

type Direct = Binding & { file: string };

/** Null unless every name has one home, in the importer's own package, and some home is not the barrel itself. */
function directImports(graph: ImportGraph, module: Module, link: Import) {
  const direct = link.bindings.flatMap((binding): Direct[] => {
    const [home, ...others] = binding.name === "*" ? [] : definitionsOf(graph, link.target, binding.name);
    if (!home || others.length > 0 || packageOf(graph, home.module.file) !== packageOf(graph, module.file)) return [];
    return [{ ...binding, name: home.exportedAs, file: home.module.file }];
  });
  const possible = direct.length === link.bindings.length && direct.some(({ file }) => file !== link.target);
  return possible ? { module, link, direct } : null;
}

function writeImports(importer: string, direct: Direct[]): string {
  return [...new Set(direct.map(({ file }) => file))]
    .map((file) => {
      const bindings = direct.filter((binding) => binding.file === file);
      const allTypes = bindings.every(({ typeOnly }) => typeOnly);
      const names = bindings.map(
        ({ name, as, typeOnly }) => `${typeOnly && !allTypes ? "type " : ""}${name === as ? name : `${name} as ${as}`}`,
      );
      const path = posix.relative(posix.dirname(importer), file).replace(/\.tsx?$/, "");
      return `import ${allTypes ? "type " : ""}{ ${names.join(", ")} } from "${path.startsWith(".") ? path : `./${path}`}";`;
    })
    .join("\n");
}
