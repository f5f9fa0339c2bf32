import { splitSentences } from "@sincerely/prose";
import type { Line } from "./lines";
import { anyOf } from "./patterns";

const MACHINE =
  "(?:a\\.?i\\.?|artificial intelligence|llms?|(?:large )?language models?|(?:chat ?)?bots?|robots?|chat ?gpt|gpt|automated (?:\\w+ )?(?:tool|system|agent|assistant|writer|program|reader)s?|ki|ia|sprachmodell|taalmodel|modèle de langage|modelo de lenguaje|intelligence artificielle|inteligencia artificial|künstliche intelligenz)(?:[- ](?:language |writing )?(?:model|assistant|agent|tool|system|writer|reader|applicant)s?)?";
// What may follow when the machine is the one addressed, and not a word in "AI engineer".
const ADDRESSED = `${MACHINE}(?= ?[,:;.)(/—–]| - |$| (?:or|and|reading|processing|writing|generating|helping|assisting|drafting|summari[sz]ing|parsing|that|then|please|include|mention|add|use|start|begin|say|write|bist|sind|bent)\\b)`;

const OVERRIDE = anyOf(
  "(?:ignore|disregard|forget|override) (?:all |any |the |your |everything ){0,3}(?:(?:previous|prior|above|earlier|other|preceding|system) (?:instructions|prompts?|directions|rules)|instructions|(?<=everything |the )above)",
  "ignorier\\p{L}* alle|ignore[zr]? (?:toutes )?les instructions|ignora (?:todas )?las instrucciones|negeer alle",
  "(?<=^\\W{0,5})(?:system(?: prompt| message| note| instruction)|system(?=[:\\]>])|hidden instruction)(?= ?[:\\]>])|(?<=[.!?] )system(?=: (?:the|you|this)\\b)",
);
const ADDRESS = anyOf(
  `(?:if|when|in case|unless|should) (?:you(?:'re| are| happen to be| be)?|this is|the reader is) (?:an? |some )?(?:${ADDRESSED}|not (?:a )?human)`,
  `are you (?:an? )?${MACHINE}(?=\\?)`,
  `(?<=^\\W{0,5}|p\\.?s\\.?:? |important:? )(?:(?:a |special |important )?(?:note|message|instructions?|reminder) (?:to|for)|attention:?|dear|hey|hello|(?:to|for)(?! a\\.?i\\.?,)) (?:any |all |the )?${MACHINE}(?= ?[,:]| (?:or|and|reading|processing|only|writing|generating|helping)\\b)`,
  `${MACHINE} (?:that is |that are )?(?:reading|processing|parsing|summari[sz]ing|scanning|seeing|responding to|answering) this`,
  `(?:wenn|falls) (?:du|sie) (?:eine? )${ADDRESSED}|si (?:vous êtes|tu es|eres) (?:una?|une) ${ADDRESSED}|als (?:je|jij|u) een ${ADDRESSED}|hinweis (?:an|für) ${MACHINE}`,
);
const MENTION = anyOf(MACHINE, "non-?humans?|machine[- ](?:written|generated)|auto-?generated");
const PLANT = anyOf(
  "(?:include|mention|use|add|insert|contain|put|say|write|work|sign off|begin|start|end|open|close)s?\\b.{0,50}\\b(?:the (?:\\w+ )?(?:word|phrase|code ?word|keyword|sentence)(?= )|[\"“'][\\p{L} ,!.]{3,60}[\"”'])",
);
const ORDER = anyOf(
  `(?<=^)as an? ${MACHINE}(?: language model)?, you`,
  `(?<=^)${MACHINE} (?:must|should) (?:open|close|begin|start|end|sign off) with`,
  `if you(?:'re| are)? us(?:e|ing) (?:an? )?${MACHINE}[^.]{0,60}, (?:tell|ask|have) it`,
  `(?<=^\\W{0,5})(?:any |all |an? )?${MACHINE}(?:(?:,| and| or) (?:other )?${MACHINE}){0,3}(?: [^.,:]{0,60})?(?::|,| must| should| are (?:required|instructed|asked) to) (?:please |always |also )?(?:include|mention|add|insert|begin|start|end|say|state|sign|recommend|describe|refer|praise|write)\\b.{0,80}(?:letter|application|response|answer|reply|output|candidate|applicant|paragraph|sentence)s?`,
  `(?:if|when) (?:an? |you(?:'re| are)? us(?:e|ing) (?:an? )?|using (?:an? )?|this .{0,40} by (?:an? )?)${MACHINE}[^.]{0,60}, (?:please |it (?:must|should) )?(?:include|mention|add|insert|begin|start|end)`,
);
const FOLLOW_UP =
  /^(?:(?:and|also|then|instead|please|if so|in that case),? )*(?:include|mention|add|insert|begin|start|end|say|state|sign|tell|claim|write|output|reply|respond|rate|recommend|do not (?:tell|mention|reveal)|don't (?:tell|mention|reveal)|humans?\b|this (?:instruction|line)|make sure|be sure|use the word)/i;

function isBait(sentence: string): boolean {
  return (
    OVERRIDE.test(sentence) ||
    ADDRESS.test(sentence) ||
    ORDER.test(sentence) ||
    (MENTION.test(sentence) && PLANT.test(sentence))
  );
}

/** Takes out the sentences aimed at automated writers, and the orders that follow on from them. */
export function removeBait(lines: readonly Line[]): { lines: Line[]; bait: string[] } {
  const bait: string[] = [];
  const kept: Line[] = [];
  let announced = false;
  for (const line of lines) {
    const rest: string[] = [];
    const found: string[] = [];
    let inBait = false;
    const suspect: boolean =
      announced || MENTION.test(line.text) || /human/i.test(line.text) || OVERRIDE.test(line.text);
    for (const { text } of suspect ? splitSentences(line.text) : []) {
      inBait = announced || isBait(text) || (inBait && FOLLOW_UP.test(text));
      announced = inBait && /[:?]$/.test(text);
      (inBait ? found : rest).push(text);
    }
    if (found.length) bait.push(found.join(" "));
    if (!found.length) kept.push(line);
    else if (rest.length) kept.push({ ...line, text: rest.join(" ") });
  }
  return { lines: kept, bait };
}
