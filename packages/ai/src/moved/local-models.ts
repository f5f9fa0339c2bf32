// Released under `@sincerely/ai/local-models`, and since moved. Import them from their homes.

export {
  type DownloadProgress,
  download,
  findSentenceEmbedder,
  LOCAL_MODELS,
  type LocalModelView,
  pullModel,
  requireModel,
  viewModel,
} from "@sincerely/models/downloads";
