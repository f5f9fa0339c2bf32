export { choicesIn, describeIntent } from "./choices";
export { askedLength, limitIn } from "./lengths";
export { chanceOf, draftNamedIn, readAs, readMessage, settle } from "./read-message";
export type { Reading, ReadOptions } from "./reader";
