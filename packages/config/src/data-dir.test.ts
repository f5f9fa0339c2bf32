import { join, resolve } from "node:path";
import { expect, it } from "vitest";
import { findDataDir } from "./data-dir";

const home = resolve("/home/me");

it.each([
  ["linux", {}, join(home, ".local/share/sincerely")],
  ["linux", { XDG_DATA_HOME: "/data" }, join("/data/sincerely")],
  ["darwin", {}, join(home, "Library/Application Support/Sincerely")],
  ["win32", { LOCALAPPDATA: "/local" }, join("/local/Sincerely")],
  ["linux", { SINCERELY_DATA_DIR: "~/letters" }, join(home, "letters")],
  ["linux", { SINCERELY_DATA_DIR: "letters", INIT_CWD: "/desk" }, resolve("/desk/letters")],
] as const)("finds the data folder on %s with %o", (platform, env, expected) => {
  expect(findDataDir(env, platform, home)).toBe(expected);
});
