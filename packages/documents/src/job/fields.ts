import { oneOf } from "./patterns";

const LABELS = {
  role: oneOf(
    "(?:job|position|post|role|working|posting|vacancy) title|title|position|role|post|vacancy|stellenbezeichnung|stelle|intitulé du poste|poste|puesto|functie|functietitel",
  ),
  company: oneOf(
    "(?:hiring )?(?:company|employer|organi[sz]ation)(?: name)?|institution|client|school|unternehmen|arbeitgeber|firma|entreprise|société|employeur|empresa|bedrijf|werkgever|organisatie",
  ),
  recipient: oneOf(
    "hiring manager|(?:application |recruitment )?contact(?: person| name)?|attention|attn\\.?|fao|ansprechpartner(?:in)?|contactpersoon|persona de contacto",
  ),
  other: oneOf(
    "(?:(?:job|work|employment|contract|position|pay|salary|start|closing|open|posting|class|application|requisition|req|seniority|experience) )?(?:locations?|type|salary|pay|rate|range|date|code|id|number|category|function|level|status|schedule|deadline|ref|reference|hours)|department|division|team|reports to|reporting to|responsible to|supervisor|industry|industries|sector|band|grade|contract|shift|posted(?: on| by)?|closes|agency|recruiter|from|to|cc|sent|subject|phone|tel|e-?mail|standort|ort|lieu|contrat|ubicación|locatie",
  ),
};

export type Field = { label: keyof typeof LABELS; value: string };

export const labelOf = (text: string): Field["label"] | null =>
  (["role", "company", "recipient", "other"] as const).find((label) => LABELS[label].test(text.trim())) ?? null;

/** A line such as "Job title: Welder". */
export function readField(text: string): Field | null {
  const [, name = "", value = ""] = /^([^:]{2,30})(?::| [-–] ) ?(.+)$/.exec(text) ?? [];
  const label = labelOf(name);
  return label && { label, value };
}
