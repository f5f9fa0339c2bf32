import { type ClaimJudge, type Hearing, isUserError, type Judgement } from "@sincerely/core";
import { estimateTokens, type Model, shareContext, streamPlainText } from "@sincerely/models";
import { CONTROLS } from "./controls";
import { controlId, HEARING_INSTRUCTIONS, hearingPrompt, sentenceId, withoutLabel } from "./hearing-prompt";
import { readJudgements } from "./read-judgements";

// Twice a long letter. The rest stay unread.
const MAX_SENTENCES = 60;
const TOKENS_A_SENTENCE = 120;
// Some models count their reasoning against the reply.
const REASONING_TOKENS = 4_000;
const MAX_HEARING_MS = 180_000;

type Judgements = ReadonlyMap<string, Judgement>;

/** One slip does not unseat a model that has judged well before. */
const isUnfit = ({ trials }: Model) => trials !== undefined && trials.failed > trials.passed;

/** The model as a judge of claims. Null once it has shown itself too small for the work. */
export function modelJudge(model: Model): ClaimJudge | null {
  if (isUnfit(model)) return null;
  return async (hearing, signal) => {
    const call = !isUnfit(model) && callFor(model, hearing);
    const judgements = call ? await hear(model, call, signal) : null;
    if (judgements && model.trials) model.trials[passesControls(judgements) ? "passed" : "failed"]++;
    const heard = call && judgements && passesControls(judgements) ? call.heard : 0;
    return hearing.sentences.map((_, index) => {
      const judgement = (index < heard && judgements?.get(sentenceId(index))) || null;
      if (!judgement || judgement.verdict === "no-claim") return judgement;
      return { ...judgement, quotes: judgement.quotes.map((quote) => withoutLabel(quote, hearing.facts)) };
    });
  };
}

const passesControls = (judgements: Judgements) =>
  CONTROLS.sentences.every(({ verdict }, index) => judgements.get(controlId(index))?.verdict === verdict);

const failsAControl = (judgements: Judgements) =>
  CONTROLS.sentences.some(({ verdict }, index) => (judgements.get(controlId(index))?.verdict ?? verdict) !== verdict);

type Call = { prompt: string; maxOutputTokens: number /** How many of the sentences. */; heard: number };

/** Null when the facts do not fit the model's context. With some left out, it would doubt what is true. */
function callFor(model: Model, hearing: Hearing): Call | null {
  const controls = CONTROLS.sentences.length;
  const wanted = Math.min(hearing.sentences.length, MAX_SENTENCES);
  const room = shareContext(model, REASONING_TOKENS + (controls + wanted) * TOKENS_A_SENTENCE);
  const heard = Math.min(wanted, Math.floor(room.reply / TOKENS_A_SENTENCE) - controls);
  const prompt = hearingPrompt({ ...hearing, sentences: hearing.sentences.slice(0, heard) });
  const fits = heard > 0 && estimateTokens(HEARING_INSTRUCTIONS + prompt) <= room.prompt;
  return fits ? { prompt, maxOutputTokens: room.reply, heard } : null;
}

/** Empty when the model did not get through the work. Null when the call failed, which says nothing of the model. */
async function hear(model: Model, call: Call, signal?: AbortSignal): Promise<Judgements | null> {
  const giveUp = new AbortController();
  const deadline = setTimeout(() => giveUp.abort(), MAX_HEARING_MS);
  try {
    const reply = await streamPlainText(model, {
      ...call,
      system: HEARING_INSTRUCTIONS,
      mayRepeat: true,
      signal: signal ? AbortSignal.any([signal, giveUp.signal]) : giveUp.signal,
      // The controls come first, and a small model can take minutes over the rest.
      onText(text) {
        if (text.trimEnd().endsWith("}") && failsAControl(readJudgements(text))) giveUp.abort();
      },
    });
    return readJudgements(reply);
  } catch (error) {
    const ranOn = isUserError(error) && error.code === "model-token-limit";
    return giveUp.signal.aborted || ranOn ? new Map() : null;
  } finally {
    clearTimeout(deadline);
  }
}
