import { bare } from "@sincerely/english";
import english from "wink-eng-lite-web-model";
import winkNlp, { type WinkMethods } from "wink-nlp";

/** What stands between two spaces, with its part of speech. */
export type Word = {
  /** As written, with its punctuation. */
  text: string;
  /** In lower case, without the punctuation around it. */
  key: string;
  /** A Universal Dependencies tag, or `OWNER` ("chef's"), `MEASURE` ("32-bed") or `SUBJECT` ("I've"). */
  tag: string;
  /** A plural, or a verb in another form than its base. */
  isInflected: boolean;
  /** In the tagger's dictionary, in lower case. */
  isKnown: boolean;
  /** The punctuation that ends it. */
  mark: string;
};

// No line that is worth telling is longer, and the tokeniser's patterns slow down on what is.
const LONGEST_TEXT = 2_000;
// The tagger remembers each unknown word that it meets, so it is replaced after this many characters.
const LIFETIME = 2_000_000;

// This loader encodes its own result again at each call, and overflows at about the twentieth.
const entityPatterns = (english.metaCER as () => unknown)();
let tagger: { nlp: WinkMethods; read: number } | undefined;

function taggerFor(text: string): WinkMethods {
  if (!tagger || tagger.read > LIFETIME) {
    tagger = { nlp: winkNlp({ ...english, metaCER: () => entityPatterns }, ["pos"]), read: 0 };
  }
  tagger.read += text.length;
  return tagger.nlp;
}

type Token = { text: string; tag: string; lemma: string };

/** One entry for each of the text's words, as far as its first 2,000 characters. */
export function tagWords(text: string): Word[] {
  const words = text.slice(0, LONGEST_TEXT).split(/\s+/).filter(Boolean);
  const plain = words.join(" ").replaceAll("’", "'");
  const nlp = taggerFor(plain);
  const document = nlp.readDoc(plain);
  const tokens = document.tokens();
  const [spaces, tags, lemmas] = [nlp.its.precedingSpaces, nlp.its.pos, nlp.its.lemma].map(
    (property) => tokens.out(property as typeof nlp.its.value) as string[],
  );
  const groups: Token[][] = [];
  for (const [at, token] of tokens.out().entries()) {
    if (at === 0 || spaces?.[at]) groups.push([]);
    groups.at(-1)?.push({ text: token, tag: tags?.[at] ?? "X", lemma: lemmas?.[at] ?? token });
  }
  return words.map((word, at) => {
    const key = bare(word).replaceAll("’", "'");
    const parts = (groups[at] ?? []).filter(({ tag }) => tag !== "PUNCT" && tag !== "SYM");
    const last = parts.at(-1);
    return {
      text: word,
      key,
      tag: tagOf(key, parts),
      isInflected: last !== undefined && last.lemma.toLowerCase() !== last.text.toLowerCase(),
      isKnown: key.split(/[-/']/).every((part) => !document.isOOV(part)),
      mark: /[,;:.!?)–]?$/.exec(word)?.[0] ?? "",
    };
  });
}

function tagOf(key: string, parts: readonly Token[]): string {
  const [first, last] = [parts[0], parts.at(-1)];
  if (!first || !last) return "PUNCT";
  if (first.tag === "NUM" || /^\d/.test(key)) return /-\p{L}{2}/u.test(key) ? "MEASURE" : "NUM";
  if (!key.includes("'") || parts.length === 1) return last.tag;
  return first.tag === "PRON" ? "SUBJECT" : first.tag === "AUX" ? "AUX" : "OWNER";
}
