import { expect, it } from "vitest";
import { routeMessage } from "./route-message";
import { SAMPLE_POST, SAMPLE_RESUME } from "./sample";

const writing = "Thanks for the notes. I read them on the train, and I think we should try the second plan first.";

it.each(["here's how I write: ", "Here is a sample of my writing\n\n"])("keeps a sample after %j at home", (leadIn) => {
  expect(routeMessage(leadIn + writing)).toEqual({ to: "teach", sample: writing });
});

it("takes nothing from a sample that opens with a greeting", () => {
  const text = `Hi Sam,\n${writing}\nThat is how I write.`;
  expect(routeMessage(text)).toEqual({ to: "teach", sample: text });
});

it("asks about a resume and about a long paste", () => {
  expect(routeMessage(SAMPLE_RESUME)).toEqual({ to: "question", looksLikeResume: true });
  expect(routeMessage(`${writing} `.repeat(6))).toEqual({ to: "question", looksLikeResume: false });
});

it.each([SAMPLE_POST, "looks good"])("sends a post or a request straight on", (text) => {
  expect(routeMessage(text)).toEqual({ to: "assistant" });
});
