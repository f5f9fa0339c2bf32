import { MAX_SEGMENT_BYTES, recogniserFor, transcribeSegment, viewDictation } from "@sincerely/models/speech";
import { readBytes } from "@/lib/read-body";
import { route } from "@/lib/route";
import { getRuntime } from "@/lib/runtime";
import { signedIn } from "@/lib/signed-in";

export const GET = route(async (request) => {
  await signedIn(request);
  const { config, localSpeech } = await getRuntime();
  return Response.json(await viewDictation(config.speech.endpoint, localSpeech));
});

export const POST = route(async (request) => {
  await signedIn(request, "dictation");
  const { config, localSpeech } = await getRuntime();
  const wav = await readBytes(request, MAX_SEGMENT_BYTES);
  const text = await transcribeSegment(wav, recogniserFor(config.speech.endpoint, localSpeech), request.signal);
  return Response.json({ text });
});
