import { serve } from "../../apps/cli/src/testing/launch";

/** A Sincerely at which anyone may sign up, so that each test can have an account of its own. */
export const serveAlone = (settings: Record<string, string> = {}) =>
  serve({ SINCERELY_ALLOW_SIGNUP: "true", ...settings });

export const serveWithModel = (model: { id: string; baseUrl: string; apiKey: string }, context = 3000) =>
  serveAlone({
    SINCERELY_MODEL: model.id,
    // By default too small for the tools, so the rules drive and the model only writes.
    SINCERELY_MODEL_CONTEXT: String(context),
    OPENAI_BASE_URL: model.baseUrl,
    OPENAI_API_KEY: model.apiKey,
  });
