import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { sincerely, temporaryFolder } from "../testing/command-line";

it("says where it looked, and makes no database there", async () => {
  const folder = temporaryFolder();
  const result = await sincerely(["reset-password", "a@example.com"], { env: { SINCERELY_DATA_DIR: folder } });
  expect(result).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(`no account for a@example.com in ${folder}`),
  });
  expect(readdirSync(folder)).toEqual([]);
});

it("takes no password as an argument", async () => {
  const result = await sincerely(["reset-password", "a@example.com", "a long password"]);
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining("no password") });
});
