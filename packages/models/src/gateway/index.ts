export { cleanReply, withoutReasoning } from "./clean-reply";
export { connectModel, forgetToolSupport } from "./connect";
export { estimateTokens, shareContext, takeWithin } from "./context-size";
export { explainFailure, modelFailure } from "./failure";
export { generateStructured, streamPlainText, streamWithTools } from "./gateway";
export { listModels } from "./list-models";
export { localModel } from "./local-model";
export type { Model } from "./model";
