// What an edit of an existing draft needs of the built-in writer.
export { withoutFigures } from "./grammar/figures";
export { withoutTail } from "./patching/excise";
export { BULLET, proposal, readParts } from "./patching/passages";
export { type Paragraph, type Place, POSTSCRIPT, paragraphsOf, readPlace } from "./patching/places";
export { continues, dependsOn, standAlone } from "./patching/references";
export { correctInPlace } from "./patching/remedies";
export { employerOf, tellFact } from "./patching/restate";
export { doWithout, wordPatch } from "./patching/reword-word";
export { facingReader, ownSentences } from "./saying/own-words";
