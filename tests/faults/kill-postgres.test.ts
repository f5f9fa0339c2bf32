import { startPostgres } from "@sincerely/db/testing";
import { expect, it, onTestFinished } from "vitest";
import { createSandbox } from "../../apps/cli/src/testing/launch";
import { killRounds } from "./kill-rounds";

const STEPS = "creating saving approving migrating saving approving migrating approving migrating saving".split(" ");

it("starts again with every acknowledged write after each of 50 kills", async ({ annotate }) => {
  const { folder, end } = createSandbox();
  onTestFinished(end);
  const postgres = await startPostgres();
  onTestFinished(postgres.stop);
  const landed = await killRounds({
    steps: STEPS,
    folder,
    newInstall: async () => ({ databaseUrl: await postgres.createDatabase(), dataDir: folder() }),
    // Now and then the database goes down with the app.
    async afterKill(random) {
      if (!random.oneIn(5)) return;
      await postgres.halt("crash");
      await postgres.resume();
    },
  });
  await annotate(landed.join(" "));
  expect(landed).toHaveLength(50);
  expect(landed).toEqual(expect.arrayContaining(["migrating", "saving", "approving"]));
});
