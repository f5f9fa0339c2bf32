import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isParameterDeclaration } from "typescript/ast/is";
import { API, type Checker, type Signature, SignatureKind, SymbolFlags, type Type, TypeFlags } from "typescript/sync";
import type { Surface } from "./surface";
import { filesUnder, packageFolders, ROOT } from "./workspace";

/** Asks the compiler, since types are gone at run time and a function can return a promise without `async`. */
export function readExports(): Surface {
  const entryPoints = packageFolders().flatMap(entryPointsOf);
  const api = new API({ cwd: ROOT });
  try {
    const { options } = api.parseConfigFile(join(ROOT, "apps/web/tsconfig.json"));
    const program = api.createProgram(
      entryPoints.map(({ file }) => file),
      options,
    );
    const { checker } = program.getProject();
    return Object.fromEntries(
      entryPoints.flatMap(({ name, file }) => {
        const source = program.getSourceFile(file);
        const module = source && checker.getSymbolAtLocation(source);
        if (!module) return [];
        const types = checker.getExportsOfModule(module).filter((symbol) => {
          const { flags } = symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
          return flags & SymbolFlags.Type;
        });
        const values = checker
          .getPropertiesOfType(checker.getTypeOfSymbol(module))
          .flatMap((value) => kindsOf(checker, checker.getTypeOfSymbol(value)).map((kind) => `${value.name}: ${kind}`));
        return [[name, [...types.map((type) => `${type.name}: type`), ...values]]];
      }),
    );
  } finally {
    api.close();
  }
}

function entryPointsOf(folder: string): { name: string; file: string }[] {
  const { name, exports = {} }: { name: string; exports?: Record<string, string> } = JSON.parse(
    readFileSync(join(folder, "package.json"), "utf8"),
  );
  return Object.entries(exports).flatMap(([key, target]) => {
    const [before = "", after] = target.split("*");
    if (after === undefined) return { name: name + key.slice(1), file: join(folder, target) };
    return filesUnder(join(folder, before))
      .filter((file) => file.endsWith(after) && !file.includes(".test."))
      .map((file) => ({ subpath: key.replace("*", file.slice(0, -after.length)), file: join(folder, before, file) }))
      .filter(({ subpath }) => !(subpath in exports))
      .map(({ subpath, file }) => ({ name: name + subpath.slice(1), file }));
  });
}

/** A function has a kind for each number of arguments that it takes, so one more required argument is a loss. */
function kindsOf(checker: Checker, type: Type): string[] {
  const callable = (kind: string, signature: Signature) => {
    const parameters = signature.getParameters().map((parameter) => parameter.valueDeclaration?.resolve());
    const required = parameters.filter(
      (node) => !(node && isParameterDeclaration(node) && (node.dotDotDotToken || checker.isOptionalParameter(node))),
    ).length;
    return Array.from({ length: parameters.length - required + 1 }, (_, extra) => `${kind}(${required + extra})`);
  };
  const kinds = [
    ...checker.getSignaturesOfType(type, SignatureKind.Construct).flatMap((signature) => callable("class", signature)),
    ...checker.getSignaturesOfType(type, SignatureKind.Call).flatMap((signature) => {
      const result = checker.getReturnTypeOfSignature(signature);
      const mayBePromise = (result.isUnionType() ? result.getTypes() : [result]).some((one) =>
        checker.getPropertyOfType(one, "then"),
      );
      return callable(mayBePromise ? "async function" : "function", signature);
    }),
  ];
  if (kinds.length > 0) return kinds;
  if (checker.isArrayLikeType(type)) return ["array"];
  const isObject = type.flags & (TypeFlags.Object | TypeFlags.Intersection);
  return [isObject ? "object" : checker.typeToString(checker.getBaseTypeOfLiteralType(type))];
}
