import { holdsSpeech, SAMPLE_RATE, splitAtGap } from "@sincerely/dictation";

export type Decode = (audio: Float32Array, limits: { maxTokens: number; noRepeats: boolean }) => Promise<Decoded>;
type Decoded = { text: string; tokens: number };

// Well above the fastest speech, so a reply that reaches the bound is Whisper repeating itself.
const [MAX_TOKENS_A_SECOND, SPARE_TOKENS] = [7, 16];
// Well below the slowest. A segment has no long pause in it.
const MIN_WORDS_A_SECOND = 1.2;
// This also bounds the splitting: each part is at most two thirds of the whole.
const MIN_SECONDS_TO_SPLIT = 6;

/** Now and then Whisper loses its place, and loops or skips most of a segment. It finds it again in shorter parts. */
export async function decodeSteadily(audio: Float32Array, decode: Decode): Promise<string> {
  const seconds = audio.length / SAMPLE_RATE;
  const maxTokens = SPARE_TOKENS + Math.ceil(MAX_TOKENS_A_SECOND * seconds);
  const { text, tokens } = await decode(audio, { maxTokens, noRepeats: false });
  const hasLooped = tokens >= maxTokens;
  if (seconds < MIN_SECONDS_TO_SPLIT)
    return hasLooped ? (await decode(audio, { maxTokens, noRepeats: true })).text : text;
  if (!hasLooped && text.trim().split(" ").length >= MIN_WORDS_A_SECOND * seconds) return text;

  const parts: string[] = [];
  for (const part of splitAtGap(audio).filter(holdsSpeech)) parts.push(await decodeSteadily(part, decode));
  return parts.join(" ");
}
