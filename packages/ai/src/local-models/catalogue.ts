export type ModelFile = { path: string; bytes: number; sha256: string };

export type LocalModel = {
  /** Its name in routes and on the command line. */
  name: string;
  title: string;
  purpose: string;
  /** Its name on the model hub, and its folder on disk. */
  repository: string;
  task: "feature-extraction";
  /** Pinned, because thresholds are measured on these very weights. */
  files: readonly ModelFile[];
};

export type Checkpoint = Pick<LocalModel, "repository" | "files">;

export const SENTENCE_MODEL: LocalModel = {
  name: "sentences",
  title: "Sentence matching",
  purpose:
    "Finds a sentence by its meaning when you reword it while a change is on offer. Without it, spelling is used.",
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

export const LOCAL_MODELS: readonly LocalModel[] = [SENTENCE_MODEL];

export const sizeOf = ({ files }: Checkpoint): number => files.reduce((sum, { bytes }) => sum + bytes, 0);
