import { dirname, join, posix, relative, sep } from "node:path";
import { ResolverFactory } from "oxc-resolver";
import { isSource, listFiles, type Repository, readText } from "../repository";
import { type Declaration, type Module, readModule } from "./module";
import { namesUsedIn } from "./syntax";

type Package = { name: string; folder: string };
export type ImportGraph = { modules: Map<string, Module>; packages: Package[] };

export async function buildImportGraph(repository: Repository): Promise<ImportGraph> {
  const { root } = repository;
  const files = await listFiles(repository);
  const sources = new Set(files.filter(isSource));
  const packages = files
    .filter((file) => file.endsWith("/package.json"))
    .map((file) => ({ name: String(JSON.parse(readText(repository, file)).name), folder: posix.dirname(file) }));

  const resolver = new ResolverFactory({
    extensions: [".ts", ".tsx", ".js", ".jsx", ".mjs"],
    extensionAlias: { ".js": [".ts", ".tsx", ".js"] },
    conditionNames: ["import", "default"],
  });
  // The one path alias in the repository: `@/` is the web app.
  const unalias = (specifier: string) => specifier.replace(/^@\//, `${join(root, repository.config.web)}/`);

  function resolve(file: string, specifier: string): string | null {
    // A workspace package is resolved from inside itself, so an import that package.json does not declare is seen too.
    const owner = packageNamed(packages, specifier);
    const { path } = resolver.sync(owner ? join(root, owner.folder) : dirname(join(root, file)), unalias(specifier));
    const target = path && relative(root, path).replaceAll(sep, "/");
    return target && sources.has(target) ? target : null;
  }

  const read = (file: string) => readModule(file, readText(repository, file), (specifier) => resolve(file, specifier));
  return { modules: new Map([...sources].map((file) => [file, read(file)])), packages };
}

export const packageNamed = (packages: Package[], specifier: string): Package | undefined =>
  packages.find(({ name }) => specifier === name || specifier.startsWith(`${name}/`));

export const packageOf = ({ packages }: ImportGraph, file: string): Package | undefined =>
  packages.findLast(({ folder }) => file.startsWith(`${folder}/`));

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
