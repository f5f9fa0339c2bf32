/** An issue on the first `quote` in `text`. */
export function issueIn(text, quote, ...suggestions) {
  const start = text.indexOf(quote);
  return {
    category: "language",
    rule: "planted",
    severity: "warning",
    start,
    end: start + quote.length,
    quote,
    message: "Planted.",
    suggestions,
  };
}
