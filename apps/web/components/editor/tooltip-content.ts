type Passage = { caption: string; text: string };

/** Captioned passages. They come from drafts and resumes, so they are only ever set as text. */
export function tooltipContent(passages: readonly Passage[], className = ""): HTMLElement {
  const content = Object.assign(document.createElement("div"), { className: `grid gap-2 ${className}` });
  for (const { caption, text } of passages) {
    const heading = Object.assign(document.createElement("span"), {
      className: "block text-muted-foreground text-xs",
      textContent: caption,
    });
    content.appendChild(document.createElement("p")).append(heading, text);
  }
  return content;
}
