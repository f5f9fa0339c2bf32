export { cleanReply } from "./clean-reply";
export { connectModel } from "./connect";
export { explainFailure, modelFailure } from "./failure";
export { generateStructured, streamPlainText, streamWithTools } from "./gateway";
export type { Model } from "./model";
