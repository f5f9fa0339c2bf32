// A program written against a release keeps working in every later one. `releases` holds what each one offered.
// Some fields show only on some input. If one is still there but no longer shows, add an input that brings it out.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { version } from "../../package.json";
import { readCommands } from "./commands";
import { readExports } from "./exports";
import { readRoutes } from "./routes";
import { readRules } from "./rules";
import { readSettings } from "./settings";
import { fieldsOf, findLost, type Surface, tidy } from "./surface";

const RELEASES = new URL("releases/", import.meta.url);
const PARTS: Record<string, () => Surface | Promise<Surface>> = {
  exports: readExports,
  commands: readCommands,
  routes: readRoutes,
  settings: readSettings,
  rules: readRules,
};

if (import.meta.env.MODE === "record") {
  it(`records release ${version}`, async () => {
    const release: Record<string, Surface> = {};
    for (const [part, read] of Object.entries(PARTS)) release[part] = tidy(await read());
    // "wx", since a release is never recorded again.
    writeFileSync(new URL(`${version}.json`, RELEASES), `${JSON.stringify(release, null, 2)}\n`, { flag: "wx" });
  });
} else {
  it.each(Object.entries(PARTS))("keeps the released %s", async (part, read) => {
    const today = await read();
    const files = readdirSync(RELEASES).filter((file) => file.endsWith(".json"));
    const lost = files.flatMap((file) => {
      const release: Record<string, Surface> = JSON.parse(readFileSync(new URL(file, RELEASES), "utf8"));
      return findLost(release[part] ?? {}, today).map((loss) => `${file}: ${loss}`);
    });
    expect(files).not.toEqual([]);
    expect(lost, lost.join("\n")).toEqual([]);
  });

  it("lets a surface grow, and names each loss", () => {
    const released = tidy({ job: fieldsOf({ role: "Cook", pay: null, duties: [] }) });
    const lostIn = (job: object) => findLost(released, { job: fieldsOf(job), resume: [] });
    expect(lostIn({ role: "Nurse", pay: { min: 1 }, duties: ["Care"], company: "Alder" })).toEqual([]);
    expect(lostIn({ role: 1, wage: null, duties: [] })).toEqual([
      'job lost "pay"',
      'job lost "role: string", and has "role: number"',
    ]);
    expect(findLost(released, {})).toEqual(["job is gone"]);
  });
}
