import { useEffect, useState, useSyncExternalStore } from "react";
import { Dictation, type Place } from "@/lib/dictation/dictation";
import type { DictationState } from "@/lib/dictation/model";

/** Leaving releases the microphone, and the take goes on until its words have landed. */
export function useDictation(place: Place): Dictation {
  const [dictation] = useState(() => new Dictation(place));
  useEffect(() => () => void dictation.stop(), [dictation]);
  return dictation;
}

/** One value at a time, since the level changes many times a second. */
export function useDictationValue<Key extends keyof DictationState>(dictation: Dictation, key: Key) {
  const read = () => dictation.getState()[key];
  return useSyncExternalStore(dictation.subscribe, read, read);
}
