export { choicesIn, describeIntent } from "./choices";
export { askedLength, limitIn, withoutLimit } from "./lengths";
export { chanceOf, draftNamedIn, readAs, readByWords, readMessage, settle } from "./read-message";
export { MAX_READ_CHARACTERS, type Reading, type ReadOptions } from "./reader";
export { affirmedIn, isOutright, scopeOf } from "./stance";
