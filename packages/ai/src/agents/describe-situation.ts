import { KIND_TRAITS } from "@sincerely/core";
import { estimateTokens, takeWithin } from "@sincerely/models";
import { countWords } from "@sincerely/prose";
import { buildBrief } from "../brief/brief";
import { isEdited } from "../drafts/generate-draft";
import { loadRequest } from "../drafts/load-request";
import { asData } from "../prompts";
import type { Turn } from "../tools/turn";
import { describeMaterial } from "../writers/material-prompt";
import { factLine, factsWithin } from "../writers/relevant-facts";

// Of a small context. The post, the facts and the plan share the rest.
const DRAFT_SHARE = 0.5;

/** For a model's system prompt: the open draft, the post, the facts and the plan, as far as `tokens` allow. */
export async function describeSituation({ db, userId, situation }: Turn, tokens: number): Promise<string> {
  const { application, draft, drafts, facts, hasResume, asked } = situation;
  const question = asked ? `Your last question was on the topic "${asked.topic}".` : "You have no open question.";
  const resume = !hasResume && "The user has not added a resume yet.";
  if (!application) {
    // A story goes to a model only as part of a plan that uses it.
    const shown = factsWithin(
      facts.filter(({ about }) => !about),
      undefined,
      tokens,
    );
    return [
      question,
      "No job is saved yet. Ask the user to paste the post.",
      resume || asData("facts", shown.map(factLine).join("\n")),
    ].join("\n\n");
  }

  const text = draft ? takeWithin(draft.text.split("\n"), tokens * DRAFT_SHARE, String).join("\n") : "";
  const others = drafts.filter((other) => other !== draft).map(({ kind }) => kind);
  const open = draft && [
    `On the canvas: the ${KIND_TRAITS[draft.kind].name} with the id ${draft.id}, ${countWords(draft.text)} words long.`,
    isEdited(draft) && "The user has edited it.",
    others.length > 0 && `Other drafts: ${others.join(", ")}.`,
  ];
  const brief = buildBrief(await loadRequest(db, userId, application, draft ?? { kind: "cover-letter" }));
  return [
    describeMaterial(brief, tokens - estimateTokens(text)),
    resume,
    open ? `${open.filter(Boolean).join(" ")}\n${asData("draft", text)}` : "There is no draft yet.",
    question,
  ]
    .filter(Boolean)
    .join("\n\n");
}
