// Released under `@sincerely/ai/models`, and since moved. Import them from their homes.

export {
  cleanReply,
  connectModel,
  explainFailure,
  generateStructured,
  type Model,
  modelFailure,
  streamPlainText,
  streamWithTools,
} from "@sincerely/models";
