import { expect, it } from "vitest";
import { updateWritingStyleTool } from "./index";

it("exports the style tool, which needs a signed-in user", async () => {
  const tool = updateWritingStyleTool({ db: null, userId: undefined });
  const result = await tool.execute({ artifactKind: "cover-letter", text: "Hello there.", userId: "someone" }, {});
  expect(result).toMatchObject({ ok: false, error: "not authenticated" });
});
