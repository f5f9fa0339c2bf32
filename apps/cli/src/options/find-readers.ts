import { findDataDir, readModelConfig } from "@sincerely/config";
import type { Readers } from "@sincerely/core";
import { findReadingModels } from "@sincerely/models";

/** The reading models if they have been downloaded, and the model in the environment as judge. */
export async function findReaders(values: { "built-in": boolean }): Promise<Readers> {
  const models = await findReadingModels(findDataDir(process.env));
  models?.warmUp?.();
  const settings = !values["built-in"] && readModelConfig();
  if (!settings) return { models };
  const [{ modelJudge }, { connectModel }] = await Promise.all([
    import("@sincerely/ai/judging"),
    import("@sincerely/models"),
  ]);
  return { models, judge: modelJudge(connectModel(settings)) };
}
