import { wordsOf } from "./tokens";
import { wordSet } from "./words";

const ENGLISH = wordSet(`
  the and of to with that this you your my it is am are be have for at on as from by our but not would can i we was they will`);

const GERMAN = wordSet(`
  ich und der die das mit bei habe für von ihre ihnen sie ein eine ist sehr auf mich meine sich nicht zu`);

/** Common words of other languages in the Latin alphabet that are not English words too. */
const OTHER = wordSet(`
  je j'ai le la les des et une pour avec dans vous votre mon chez suis est de du el los las y con para por que mi su una en
  soy del como muy il che di sono ho della com uma não em meu minha sou ik het een van voor bij mijn uw zijn heb jeg jag
  och og att är som har til med ikke jestem się jest oraz na`);

// The opening of a text settles its language.
const SAMPLE_LENGTH = 3000;

/**
 * English, unless the text is plainly not: a name or a short line passes, where a statistical detector would guess.
 * German is told apart because it capitalises every noun.
 */
export function readLanguage(text: string): "english" | "german" | "other" {
  const words = wordsOf(text.slice(0, SAMPLE_LENGTH)).filter((word) => /\p{L}/u.test(word));
  const count = (list: ReadonlySet<string>) => words.filter((word) => list.has(word)).length;
  if (words.filter((word) => !/\p{Script=Latin}/u.test(word)).length > words.length / 2) return "other";
  const [german, other] = [count(GERMAN), count(OTHER)];
  if (Math.max(german, other) <= Math.max(1, count(ENGLISH))) return "english";
  return german > other ? "german" : "other";
}

export const mayBeEnglish = (text: string): boolean => readLanguage(text) === "english";
