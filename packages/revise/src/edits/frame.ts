// What stands around a letter's body: the greeting, the sign-off and the signature.
import { readParts } from "@sincerely/composer/editing";
import type { Intent, Range } from "@sincerely/core";
import { asName, hasPhrase, upperFirst } from "@sincerely/english";
import { applyPatches } from "@sincerely/prose";
import { argument, becomes, type Scene, type Step } from "./step";

const SALUTATION = /^(?:dear|hello|hi|hey|good (?:morning|afternoon|day))\b/i;

const put = (text: string, range: Range, replacement: string) => applyPatches(text, [{ ...range, replacement }]);
const withoutMark = (words: string) => words.replace(/[,:;.!]+$/, "");

function withGreeting(text: string, words: string): Step {
  const { greeting } = readParts(text);
  const line = upperFirst(withoutMark(words)) + (greeting?.text.endsWith(":") ? ":" : ",");
  if (line === greeting?.text) return { notice: `It opens with “${line}” already.` };
  return becomes(greeting ? put(text, greeting, line) : `${line}\n\n${text}`, "You asked for this greeting.");
}

const salutationOf = (text: string) => SALUTATION.exec(readParts(text).greeting?.text ?? "")?.[0];

export function address(intent: Intent, { text }: Scene): Step {
  const name = argument(intent, "name");
  if (!name) return { notice: "I can't tell whom to address. Say it like this: “Address it to Sam Okoye”." };
  return withGreeting(text, `${salutationOf(text) ?? "Dear"} ${asName(name.replace(SALUTATION, "").trim())}`);
}

export function greet(intent: Intent, { text }: Scene): Step {
  const words = argument(intent, "new");
  if (!words) return { notice: "I can't tell which greeting you want. Say it like this: “Open with Hello team”." };
  const [present = "", salutation = ""] = [readParts(text).greeting?.text, SALUTATION.exec(words)?.[0]];
  const rest = withoutMark(words).slice(salutation.length).trim();
  // "Hi instead of Dear" keeps the name.
  if (salutation && !rest && argument(intent, "old") && salutationOf(text))
    return withGreeting(text, present.replace(SALUTATION, salutation));
  if (/^to whom/i.test(words)) return withGreeting(text, words);
  const opening = salutation || (salutationOf(text) ?? "Dear");
  return withGreeting(text, [opening, /^dear$/i.test(opening) ? asName(rest) : rest].filter(Boolean).join(" "));
}

/** The lines under the body. A sign-off that is not a usual one is known by its comma. */
function readFoot(text: string) {
  const { body, signOff } = readParts(text);
  const from = signOff?.start ?? body.at(-1)?.end ?? 0;
  const lines = Array.from(text.slice(from).matchAll(/\S(?:.*\S)?/g), ({ 0: line, index }) => ({
    line,
    start: from + index,
    end: from + index + line.length,
  }));
  const closing = signOff || lines[0]?.line.endsWith(",") ? lines.shift() : undefined;
  return { closing, signature: lines[0] };
}

export function signOff(intent: Intent, { text }: Scene): Step {
  const words = argument(intent, "new");
  if (!words) return { notice: "I can't tell which sign-off you want. Say it like this: “Sign off with Best wishes”." };
  const { closing, signature } = readFoot(text);
  const [first = "", name] = withoutMark(words).split(/, */);
  const line = `${upperFirst(first)},`;
  const signed = name && signature && hasPhrase(signature.line, name) ? put(text, signature, asName(name)) : text;
  if (line === closing?.line && signed === text) return { notice: `It ends with “${line}” already.` };
  const opened = signature
    ? put(signed, { start: signature.start, end: signature.start }, `${line}\n`)
    : `${text}\n\n${line}`;
  return becomes(closing ? put(signed, closing, line) : opened, "You asked for this sign-off.");
}

export function sign(intent: Intent, { text }: Scene): Step {
  const name = argument(intent, "name");
  if (!name) return { notice: "I can't tell how to sign it. Say it like this: “Put my name as Sam J. Okoye”." };
  const { signature } = readFoot(text);
  if (signature?.line === asName(name)) return { notice: `It is signed ${signature.line} already.` };
  return becomes(
    signature ? put(text, signature, asName(name)) : `${text}\n${asName(name)}`,
    "You asked for this name.",
  );
}
