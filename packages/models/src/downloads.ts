export { LOCAL_MODELS, sizeOf } from "./downloads/catalogue";
export { type DownloadProgress, download } from "./downloads/download";
export { findSentenceEmbedder } from "./downloads/sentence-embedder";
export { BackgroundPulls, type PulledModelView } from "./pulls/background-pulls";
export { installRuntime, lacksRuntime } from "./pulls/install-runtime";
export { type LocalModelView, pullModel, requireModel, viewModel } from "./pulls/pull-model";
