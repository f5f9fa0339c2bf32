import { dirname, join, posix, relative, sep } from "node:path";
import { ResolverFactory } from "oxc-resolver";
import { isSource, listFiles, type Repository, readText } from "../repository";
import { type Module, readModule } from "./module";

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
