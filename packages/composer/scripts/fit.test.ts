import { expect, it } from "vitest";
import { predict } from "../src/grammar/linear-model";
import pronouns from "../src/grammar/weights/pronouns.json";
import resumeLines from "../src/grammar/weights/resume-lines.json";
import { formExamples, pronounExamples, readLines } from "./examples";
import { fit } from "./fit";

it("learns what tells the labels apart, and is unsure without it", () => {
  const examples = Array.from({ length: 40 }, (_, at) => ({
    features: ["bias", at % 2 ? "wet" : "dry"],
    label: at % 2 ? "rain" : "sun",
  }));
  const model = fit(examples);
  expect(predict(model, ["bias", "wet"]).get("rain")).toBeGreaterThan(0.9);
  expect(predict(model, ["bias", "constructor"]).get("rain")).toBeCloseTo(0.5, 1);
});

// A change to the features or the tagger with no new fit would leave the weights meaning something else.
it("gives the weights that are shipped", () => {
  expect(fit(formExamples(readLines("resume")))).toEqual(resumeLines);
  expect(fit(pronounExamples(readLines("motives")))).toEqual(pronouns);
});
