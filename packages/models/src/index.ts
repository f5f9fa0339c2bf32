export { cleanReply, withoutReasoning } from "./gateway/clean-reply";
export { connectModel, forgetAbilities } from "./gateway/connect";
export { estimateTokens, shareContext, takeWithin } from "./gateway/context-size";
export { explainFailure, modelFailure } from "./gateway/failure";
export { generateStructured, streamPlainText, streamWithTools } from "./gateway/gateway";
export { listModels } from "./gateway/list-models";
export { localModel } from "./gateway/local-model";
export type { Model } from "./gateway/model";
export { findReadingModels, localReading } from "./reading/local-reading";
