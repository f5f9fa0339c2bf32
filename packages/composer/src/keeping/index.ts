export { isAddition } from "../planning/additions";
export { chooseWordings } from "./choose";
export { findCuts } from "./cuts";
export { holdToWordings } from "./hold-to";
export { findOffers, type Offer } from "./offers";
export { slottedSentences } from "./read-letter";
export { scopeReader, stemsOf } from "./scope";
export { isSlot, slotFiller, slotsIn, withoutSlots, withSlots } from "./slots";
