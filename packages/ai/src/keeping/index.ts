export { type KeepingView, keepOffers, type OfferView, viewOffers } from "./offers";
export { type LearningView, viewLearning } from "./progress";
export { forgetApproval, rememberApproval } from "./remember";
export { editWording, viewWordings, type WordingView } from "./wordings";
