import { says } from "@sincerely/models/testing";
import { CONTROLS } from "../judging/controls";

/** The sentences that a call to the judge asks about. */
export const sentencesHeard = (body) =>
  [...body.messages.at(-1).content.matchAll(/^S\d+: (.*)$/gm)].map(([, sentence]) => sentence);

/** A model that gets the controls right, and says of each sentence what `judge` gives. */
export const judges =
  (judge, { finish = "stop", controls = CONTROLS.sentences.map(({ verdict }) => verdict) } = {}) =>
  (response, body) => {
    const entries = [
      ...controls.map((verdict, index) => ({ id: `C${index + 1}`, quotes: ["Trained 3 apprentices"], verdict })),
      ...sentencesHeard(body).map((sentence, index) => ({ id: `S${index + 1}`, ...judge(sentence) })),
    ];
    says(entries.map((entry) => JSON.stringify(entry)).join("\n"), finish)(response, body);
  };
