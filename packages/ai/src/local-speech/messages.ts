/** Without audio, it asks to stop work on the request with that id. */
export type SpeechRequest = { id: number; audio?: Float32Array };

export type SpeechReply = { id: number; text: string } | { id: number; code: string; message: string };
