export { LOCAL_MODELS } from "./catalogue";
export { type DownloadProgress, download } from "./download";
export { type LocalModelView, pullModel, requireModel, viewModel } from "./pull-model";
export { findSentenceEmbedder } from "./sentence-embedder";
