import type { Fact } from "@sincerely/documents";

const BRITISH =
  /£|\b(?:(?:re)?(?:organ|special|optim|recogn|priorit|standard|minim|maxim|util|custom|modern)is(?:e|ing|ation)\w*|analys(?:ed|ing)|programmes?|centres?|licence|(?:colour|labour|behaviour|neighbour|honour)\w*|rotas?|Hons|GCSEs?|NVQ|A-levels?|Ltd)\b/gi;
const AMERICAN =
  /\$|\b(?:(?:re)?(?:organ|special|optim|recogn|priorit|standard|minim|maxim|util|custom|modern)iz\w+|analyz\w+|centers?|(?:color|labor|behavior|neighbor|honor)(?:s|ed|hood)?|GPA|Inc|LLC)\b/gi;

/** Whether the resume leans British. With no sign either way, it does not. */
export function isBritish(facts: readonly Fact[]): boolean {
  const text = facts.map((fact) => fact.text).join("\n");
  return (text.match(BRITISH)?.length ?? 0) > (text.match(AMERICAN)?.length ?? 0);
}
