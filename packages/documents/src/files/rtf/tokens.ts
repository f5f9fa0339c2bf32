export type Token =
  | { kind: "open" | "close" }
  | { kind: "word"; word: string; value?: number }
  /** One character for each byte, in whichever code page is in force. */
  | { kind: "bytes"; bytes: string };

/** The groups, control words and text of a Rich Text file. Binary data is passed over. */
export function* readTokens(bytes: Uint8Array): Generator<Token> {
  const source = Buffer.from(bytes).toString("latin1");
  const token = /\\([a-z]{1,32})(-?\d{1,10})? ?|\\'([\da-f]{2})|\\([\\{}])|\\(.)|([^\\{}\r\n]+)|[{}]/gis;
  for (let match = token.exec(source); match; match = token.exec(source)) {
    const [whole, word, value, hex, escaped, symbol, plain] = match;
    const text = hex ? String.fromCharCode(Number.parseInt(hex, 16)) : (escaped ?? plain);
    if (word === "bin") token.lastIndex += Math.max(0, Number(value ?? 0));
    else if (text) yield { kind: "bytes", bytes: text };
    else if (word || symbol)
      yield { kind: "word", word: word ?? symbol ?? "", value: value ? Number(value) : undefined };
    else yield { kind: whole === "{" ? "open" : "close" };
  }
}
