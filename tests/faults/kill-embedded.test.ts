import { expect, it, onTestFinished } from "vitest";
import { createSandbox } from "../../apps/cli/src/testing/launch";
import { killRounds } from "./kill-rounds";

// `opening` is the recovery from the kill before it.
const STEPS = "creating saving approving backing-up saving migrating approving opening migrating saving".split(" ");

it("starts again with every acknowledged write after each of 50 kills", async ({ annotate }) => {
  const { folder, end } = createSandbox();
  onTestFinished(end);
  const landed = await killRounds({
    steps: STEPS,
    folder,
    newInstall: () => ({ databaseUrl: null, dataDir: folder() }),
  });
  await annotate(landed.join(" "));
  expect(landed).toHaveLength(50);
  expect(landed).toEqual(expect.arrayContaining(["creating", "backing-up", "migrating", "saving", "approving"]));
});
