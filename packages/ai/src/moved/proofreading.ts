// Released under `@sincerely/ai/proofreading`, and since moved. Import them from their homes.

export { languageOf } from "@sincerely/proofread";
export { proofreaderFor } from "@sincerely/proofread/server";
export { PROOFREADING_CALLS } from "../proofreading/check-with-model";
