/** Each server at the address where it listens unless told otherwise. */
export const MODEL_PRESETS = [
  { name: "OpenAI", baseUrl: "https://api.openai.com/v1" },
  { name: "Ollama", baseUrl: "http://localhost:11434/v1" },
  { name: "llama.cpp", baseUrl: "http://localhost:8080/v1" },
  { name: "LM Studio", baseUrl: "http://localhost:1234/v1" },
];
