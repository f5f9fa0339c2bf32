import { EditorView } from "@codemirror/view";

const underline = (line: "wavy" | "dashed", colour: string) => ({
  backgroundImage: "none",
  paddingBottom: "0",
  textDecoration: `underline ${line} ${colour} ${line === "wavy" ? 1.5 : 1}px`,
  textUnderlineOffset: "0.25em",
  textDecorationSkipInk: "none",
});

const tint = (percent: number) => `color-mix(in srgb, var(--primary) ${percent}%, transparent)`;

/** The type comes from the sheet, so the editor and the plain text that stands in for it look the same. */
export const letterTheme = EditorView.theme({
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "inherit", lineHeight: "inherit", overflow: "visible" },
  ".cm-content": { padding: "0", minHeight: "14rem", caretColor: "var(--primary)" },
  ".cm-line": { padding: "0" },
  // Wrapped lines start a hyphen and a space further in than the first.
  ".cm-list-line": { paddingLeft: "1.3em", textIndent: "-0.55em" },
  // The line's shape tells what is certain from what is in doubt, for those who cannot tell the colours apart.
  ".cm-lintRange-error": underline("wavy", "var(--destructive)"),
  ".cm-lintRange-warning": underline("dashed", "var(--warning)"),
  ".cm-lintRange-hint": underline("dashed", "var(--muted-foreground)"),
  // Advice on wording is drawn more quietly than a doubt about the truth.
  ".cm-problem-voice, .cm-problem-language": { textDecorationStyle: "dotted", textDecorationThickness: "2px" },
  ".cm-patch": { backgroundColor: tint(7) },
  ".cm-patch-current": { backgroundColor: tint(20) },
  ".cm-selected": { backgroundColor: tint(12) },
  ".cm-tooltip": {
    maxWidth: "min(22rem, 90vw)",
    overflow: "hidden",
    border: "1px solid var(--border)",
    borderRadius: "0.5rem",
    backgroundColor: "var(--card)",
    color: "var(--card-foreground)",
    boxShadow: "0 6px 20px rgb(0 0 0 / 0.14)",
    font: "0.8125rem/1.45 var(--font-sans)",
  },
  ".cm-diagnostic": { padding: "0.5rem 0.75rem", marginLeft: "0" },
  ".cm-diagnosticAction": {
    margin: "0.5rem 0.375rem 0.125rem 0",
    padding: "0.25rem 0.625rem",
    border: "1px solid var(--input)",
    borderRadius: "0.375rem",
    backgroundColor: "transparent",
    color: "inherit",
    fontWeight: "500",
    "&:hover": { backgroundColor: "var(--muted)" },
  },
  ".cm-source": { padding: "0.5rem 0.75rem", borderLeft: "3px solid var(--success)" },
  ".cm-diagnostic-error": { borderLeft: "3px solid var(--destructive)" },
  ".cm-diagnostic-hint": { borderLeft: "3px solid var(--input)" },
  ".cm-diagnostic-warning": { borderLeft: "3px solid var(--warning)" },
});
