import { normalizeText } from "@sincerely/core";

const REASONING = "think|thinking|thought|reasoning";
const UP_TO_END_OF_REASONING = new RegExp(`^.*</(?:${REASONING})>`, "is");
const UNFINISHED_REASONING = new RegExp(`<(?:${REASONING})>.*$`, "is");
const FENCED = /^```\w*[ \t]*\n(.*?)(?:\n```|$(?![\s\S]))/ms;

export const hasReasoning = (reply: string): boolean => UP_TO_END_OF_REASONING.test(reply);

/** Some chat templates open the reasoning tag themselves, so a closing tag alone also ends reasoning. */
export const withoutReasoning = (reply: string): string =>
  normalizeText(reply).replace(UP_TO_END_OF_REASONING, "").replace(UNFINISHED_REASONING, "").trim();

/** The JSON object in a reply that has reasoning, a fence or remarks around it. */
export function extractJson(reply: string): string | null {
  const text = withoutReasoning(reply);
  const inner = FENCED.exec(text)?.[1] ?? text;
  const [start, end] = [inner.indexOf("{"), inner.lastIndexOf("}")];
  return start >= 0 && end > start ? inner.slice(start, end + 1) : null;
}

const LEAD_IN =
  /^(?:(?:sure|certainly|of course|absolutely|okay|ok)\b[^\n]{0,200}[:!.]|(?:here(?:['’]s| is| are)|below is|i(?:['’]ve| have) (?:written|drafted|revised))\b[^\n]{0,200}:|(?:cover letter|new passage|passage|answer|draft):?)[ \t]*\n+/i;
const INLINE_LEAD_IN =
  /^(?:(?:sure|certainly)[,!.] )?here(?:['’]s| is) (?:the|your|an?) (?:\w+ ){0,3}(?:passage|sentence|version|paragraph|answer): +/i;
const AFTERWORD =
  /\n+(?:-{3,}[ \t]*(?:\n|$)|\(?(?:let me know if you(?:['’]d| would)? (?:like|want|need) (?:me|any (?:changes|edits|adjustments))|feel free to (?:adjust|customi|edit|modify|tweak|personali)|i hope this helps|would you like me to|note: |word count|this (?:cover )?letter (?:highlights|is tailored))).*$/is;
// A small model answers a prompt that has tags with tags: HTML's, or the prompt's own. `List<String>` is neither.
const TAG = /<\/?(?:em|strong|[bipu]|h[1-6]|div|span|[ou]l|li|letter|job|facts|own-words|question|answer)>/g;

/** What a model wrote, without its reasoning, its remarks to the user or its Markdown. Also fit for a reply half streamed. */
export function cleanReply(reply: string): string {
  const text = withoutReasoning(reply);
  return (FENCED.exec(text)?.[1] ?? text)
    .replace(/<br ?\/?>\n?/g, "\n")
    .replace(TAG, "")
    .trimStart()
    .replace(/\*\*([^*\n]{1,300})\*\*/g, "$1")
    .replace(/^#{1,6} +/gm, "")
    .replace(LEAD_IN, "")
    .replace(INLINE_LEAD_IN, "")
    .replace(/^-{3,}\s+/, "")
    .replace(AFTERWORD, "")
    .replace(/^\* +/gm, "- ")
    .split("\n")
    .map((line) => line.trimEnd())
    .join("\n")
    .trim();
}

const REFUSES =
  /^(?:(?:i['’]m|i am) (?:so |very )?(?:sorry|afraid)\W+|sorry\W+|i apologi[sz]e\W+|unfortunately\W+|as an ai\b[^.]{0,60}?,\s*)*(?:but )?i(?: cannot| can['’]?t| can not| won['’]t| will not| must decline|(?:['’]m| am) (?:unable|not able))(?: to)? (?:help|assist|write|create|generate|provide|produce|fulfil+|comply|complete|do that|continue)\b/i;

export const isRefusal = (reply: string): boolean => REFUSES.test(reply);
