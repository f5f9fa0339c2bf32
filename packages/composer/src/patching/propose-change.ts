import type { Brief, Change, Problem } from "@sincerely/core";
import { proposeDrop } from "./drop";
import { proposeFit } from "./fit";
import { proposeRestyle } from "./restyle";

/** A problem on each sentence that the change concerns, with its new text as the suggestion. An empty one deletes. */
export function proposeChange(text: string, change: Change, brief: Brief): Problem[] {
  switch (change.type) {
    case "fit":
      return proposeFit(text, change.limit, brief, change.keep);
    case "restyle":
      return proposeRestyle(text, change.nudge, brief);
    case "drop":
      return proposeDrop(text, change.topic, brief);
  }
}
