import { sumOf } from "@sincerely/core";

export type ModelFile = { path: string; bytes: number; sha256: string };

export type LocalModel = {
  /** Its name in routes and on the command line. */
  name: string;
  title: string;
  purpose: string;
  /** Its name on the model hub, and its folder on disk. */
  repository: string;
  task: "feature-extraction" | "automatic-speech-recognition" | "zero-shot-classification";
  /** Pinned, because thresholds are measured on these very weights. */
  files: readonly ModelFile[];
  /** The hub's commit that holds those files. Without it, they are taken from `main`. */
  revision?: string;
  /** Another model that it is no use without. */
  needs?: LocalModel;
};

export type Checkpoint = Pick<LocalModel, "repository" | "files" | "revision" | "needs">;

export const SENTENCE_MODEL: LocalModel = {
  name: "sentences",
  title: "Sentence matching",
  purpose:
    "Helps the chat understand loose wording, and a suggested change find its sentence after you have reworded it.",
  repository: "Xenova/all-MiniLM-L6-v2",
  task: "feature-extraction",
  files: [
    { path: "config.json", bytes: 650, sha256: "7135149f7cffa1a573466c6e4d8423ed73b62fd2332c575bf738a0d033f70df7" },
    {
      path: "tokenizer_config.json",
      bytes: 366,
      sha256: "9261e7d79b44c8195c1cada2b453e55b00aeb81e907a6664974b4d7776172ab3",
    },
    {
      path: "tokenizer.json",
      bytes: 711_661,
      sha256: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
    },
    {
      path: "onnx/model_quantized.onnx",
      bytes: 22_972_370,
      sha256: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    },
  ],
};

export const SPEECH_MODEL: LocalModel = {
  name: "speech",
  title: "Dictation",
  purpose: "Turns English speech into text on this computer. No audio is stored or sent anywhere.",
  repository: "Xenova/whisper-tiny.en",
  task: "automatic-speech-recognition",
  files: [
    { path: "config.json", bytes: 2_202, sha256: "37a1073be00d19118c06557896c7c148598f4d8277edc0f5bc07c9f5554839f1" },
    {
      path: "generation_config.json",
      bytes: 1_590,
      sha256: "132c95ba9db45f4498f2eab3fea7c1d6a174005010f8f6b7d20cfd5e9795996b",
    },
    {
      path: "preprocessor_config.json",
      bytes: 339,
      sha256: "a6a76d28c93edb273669eb9e0b0636a2bddbb1272c3261e47b7ca6dfdbac1b8d",
    },
    {
      path: "tokenizer_config.json",
      bytes: 835,
      sha256: "e082c1ad251541bf277967a703252cddd4bb37a71a43737e03d050c22ec08238",
    },
    {
      path: "tokenizer.json",
      bytes: 2_128_494,
      sha256: "c6ee8f089220a5b1188f6426456772572671c6141ae007eecb83c6a8349f5deb",
    },
    {
      path: "onnx/encoder_model_quantized.onnx",
      bytes: 10_124_913,
      sha256: "8cc3c6f8563d1b3fbd2c5af9f64c2bed8b020bc593c402d1ef53b9f08fbf1b90",
    },
    {
      path: "onnx/decoder_model_merged_quantized.onnx",
      bytes: 30_727_382,
      sha256: "dbb2e063b7fbc41d9803b9698f93ecb035c50cbb3fb87b56cb131e4a5eb99059",
    },
  ],
};

export const READING_MODEL: LocalModel = {
  name: "reading",
  title: "Reading for meaning",
  purpose:
    "Questions a sentence that your resume does not support, and finds the line that meets a requirement in other words.",
  repository: "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli",
  task: "zero-shot-classification",
  needs: SENTENCE_MODEL,
  revision: "6f5cf0a2b59cabb106aca4c287eed12e357e90eb",
  files: [
    { path: "config.json", bytes: 1_090, sha256: "a6c616d6dabeacf90fd0e776c741d3f0f30a05533ccf0bd3b5b62e94cfaa8d57" },
    {
      path: "tokenizer_config.json",
      bytes: 1_284,
      sha256: "557b3d33d3f41b81ad769244e506549e98a1857d41dd58160aacd4d98d710b5a",
    },
    {
      path: "tokenizer.json",
      bytes: 8_656_646,
      sha256: "05402ffae6dd382a8491b1d29bfc139bec5d332662e86a026f433ce54c25c202",
    },
    {
      path: "model.safetensors",
      bytes: 368_877_646,
      sha256: "06d6fd89edd4f97816831626daafbdb0b029cf63bae8edc0bccab1d64e2e7707",
    },
  ],
};

export const LOCAL_MODELS: readonly LocalModel[] = [SENTENCE_MODEL, READING_MODEL, SPEECH_MODEL];

/** The model, after those that it needs. */
export const partsOf = (model: Checkpoint): Checkpoint[] => [...(model.needs ? partsOf(model.needs) : []), model];

export const sizeOf = (model: Checkpoint): number =>
  sumOf(
    partsOf(model).flatMap(({ files }) => files),
    ({ bytes }) => bytes,
  );
