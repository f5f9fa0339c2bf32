import { type Node, type Program, parseSync } from "oxc-parser";
import { lineAt } from "../problem";
import { namesUsedIn, textOf, valueNodes } from "./syntax";

/** `name` is what the target calls it, or `*` for all of it. `as` is the local name, or the one it is exported under. */
export type Binding = { name: string; as: string; typeOnly: boolean };

export type Import = {
  kind: "import" | "re-export" | "dynamic";
  specifier: string;
  /** Null for what is not a source file of this repository. */
  target: string | null;
  bindings: Binding[];
  node: Node;
  line: number;
};

/** A top-level statement. One that declares nothing has no names, and runs whenever its file is loaded. */
export type Declaration = { file: string; names: string[]; node: Node; line: number };

export type Module = {
  file: string;
  text: string;
  imports: Import[];
  declarations: Declaration[];
  /** The local name behind each export. */
  exports: Map<string, string>;
};

type Statement = Program["body"][number];

export function readModule(file: string, text: string, resolve: (specifier: string) => string | null): Module {
  const { program, errors } = parseSync(file, text);
  if (errors[0]) throw new Error(`${file} cannot be parsed: ${errors[0].message}`);

  const module: Module = { file, text, imports: [], declarations: [], exports: new Map() };
  const link = (kind: Import["kind"], specifier: string, bindings: Binding[], node: Node) =>
    module.imports.push({
      kind,
      specifier,
      target: resolve(specifier),
      bindings,
      node,
      line: lineAt(text, node.start),
    });

  for (const statement of program.body) {
    if ("source" in statement && statement.source) {
      link(
        statement.type === "ImportDeclaration" ? "import" : "re-export",
        statement.source.value,
        bindingsOf(statement),
        statement,
      );
      continue;
    }
    for (const { name, as } of bindingsOf(statement)) module.exports.set(as, name);
    for (const { names, node } of declaredBy(statement)) {
      module.declarations.push({ file, names, node, line: lineAt(text, node.start) });
      if (statement.type === "ExportNamedDeclaration") for (const name of names) module.exports.set(name, name);
      if (statement.type === "ExportDefaultDeclaration") module.exports.set("default", names[0] ?? "default");
    }
    for (const node of valueNodes(statement)) {
      const specifier = node.type === "ImportExpression" && node.source.type === "Literal" && textOf(node.source);
      if (specifier) link("dynamic", specifier, [{ name: "*", as: "*", typeOnly: false }], node);
    }
  }
  return module;
}

function bindingsOf(statement: Statement): Binding[] {
  if (statement.type === "ExportAllDeclaration") {
    return [{ name: "*", as: textOf(statement.exported) ?? "*", typeOnly: statement.exportKind === "type" }];
  }
  if (statement.type === "ExportNamedDeclaration") {
    return statement.specifiers.map(({ local, exported, exportKind }) => ({
      name: textOf(local) ?? "",
      as: textOf(exported) ?? "",
      typeOnly: statement.exportKind === "type" || exportKind === "type",
    }));
  }
  if (statement.type !== "ImportDeclaration") return [];
  return statement.specifiers.map((specifier) => {
    const named = specifier.type === "ImportSpecifier" ? specifier : null;
    const name = named ? (textOf(named.imported) ?? "") : specifier.type === "ImportDefaultSpecifier" ? "default" : "*";
    return {
      name,
      as: specifier.local.name,
      typeOnly: statement.importKind === "type" || named?.importKind === "type",
    };
  });
}

function declaredBy(statement: Statement): { names: string[]; node: Node }[] {
  const isExport = statement.type === "ExportNamedDeclaration" || statement.type === "ExportDefaultDeclaration";
  const node = isExport ? statement.declaration : statement;
  if (!node) return [];
  if (node.type === "VariableDeclaration") {
    return node.declarations.map((declarator) => ({ names: namesUsedIn(declarator.id), node: declarator }));
  }
  const name = ("id" in node && textOf(node.id)) || (statement.type === "ExportDefaultDeclaration" && "default");
  return [{ names: name ? [name] : [], node }];
}
