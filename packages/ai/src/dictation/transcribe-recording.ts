import {
  corrector,
  type Final,
  insertionFor,
  MAX_TAKE_SECONDS,
  type Recognise,
  readWav,
  Take,
} from "@sincerely/dictation";
import { isCommonWord } from "@sincerely/proofread/words";
import { languageOf } from "../proofreading/language";

/** Streams a WAV file through the same pipeline as the microphone. */
export async function transcribeRecording(
  wav: Parameters<typeof readWav>[0],
  recognise: Recognise,
  sources: Parameters<typeof languageOf>[0] = {},
): Promise<{ text: string; finals: readonly Final[] }> {
  const vocabulary = { knownText: languageOf(sources).knownText, isCommonWord };
  const failures: unknown[] = [];
  const take = new Take({ recognise, correct: corrector(vocabulary), onFailure: (error) => failures.push(error) });
  try {
    for await (const audio of readWav(wav, MAX_TAKE_SECONDS)) {
      take.push(audio);
      await take.caughtUp();
      if (failures.length > 0) throw failures[0];
    }
    const finals = await take.finish();
    if (failures.length > 0) throw failures[0];
    const text = finals.reduce((before, final) => before + insertionFor(final.text, { before }, vocabulary), "");
    return { text, finals };
  } finally {
    take.cancel();
  }
}
