import type { ExitCode } from "../terminal/command";

type Command = {
  summary: string;
  usage: string;
  /** Each option or setting, and what it does. */
  details: Record<string, string>;
  /** Late, so that a command loads only what it needs. */
  load(): Promise<{ run(args: string[]): Promise<ExitCode> }>;
};

const PER_FILE = {
  FILE: "A text, PDF, DOCX, ODT, RTF or HTML file, or - for standard input",
  "--json": "Print one line of JSON for each file",
};

const APPLICATION = {
  "--resume FILE": "Your resume: text, PDF, DOCX, ODT, RTF or HTML, or - for standard input",
  "--job FILE": "The job post, likewise",
  "--style FILE": "A line that `sincerely style --json` printed, or a JSON object with some descriptors and `habits`",
  "--limit N": "The most words (250w) or characters (300c)",
};

const BUILT_IN = {
  "--built-in": "Use the built-in writer, and send nothing to the model, although SINCERELY_MODEL is set",
};

const commands: Record<string, Command> = {
  serve: {
    summary: "Start the web app",
    usage: "[--dev]",
    details: {
      "--dev": "Compile pages on demand and reload them on change",
      PORT: "The port to listen on (8443)",
      SINCERELY_HOST: "The address to listen on (127.0.0.1)",
      SINCERELY_URL: "The address at which people open the app",
      SINCERELY_DATA_DIR: "Where your data is kept",
    },
    load: () => import("./serve"),
  },
  draft: {
    summary: "Write a cover letter or a message from a resume and a job post",
    usage: "--resume FILE --job FILE [OPTIONS]",
    details: {
      ...APPLICATION,
      ...BUILT_IN,
      "--kind KIND": "cover-letter (the default), outreach, connection-note, follow-up, thank-you or answer",
      "--note TEXT": "Your own words to work in: why this employer, what was discussed, or your answer",
      "--story TEXT": "What happened behind one thing that you did, in your own sentences",
      "--gap TEXT": "One sentence on a career gap or change, if you want the letter to speak of it",
      "--reply TEXT": 'Your answer to what the post says to include. Once for each, in order; "" passes on one',
      "--confirm NAME": "A title or an employer that the status doubts, and that is right",
      "--question TEXT": "The form's question, for an answer",
      "--who NAME": "Whom a message is for: outreach, a connection note, a follow-up or a thank-you",
      "--when TEXT": "When you spoke, for a follow-up or a thank-you",
      "--out FILE": "Also save it as a business letter, in a .pdf or .docx file",
      "--paper SIZE": "a4 (the default) or letter",
      "--json": "Print one line of JSON",
    },
    load: () => import("./draft"),
  },
  check: {
    summary: "Hold a letter against your resume and the job post",
    usage: "FILE... --resume FILE --job FILE [OPTIONS]",
    details: { ...PER_FILE, ...APPLICATION, "--built-in": "Send nothing to the model although SINCERELY_MODEL is set" },
    load: () => import("./check"),
  },
  revise: {
    summary: "Mend a letter sentence by sentence, or change it as you ask",
    usage: "FILE... --resume FILE --job FILE [OPTIONS]",
    details: {
      ...PER_FILE,
      ...APPLICATION,
      ...BUILT_IN,
      "--ask TEXT": 'A change, such as "shorter", "less formal" or "drop the part about Excel"',
    },
    load: () => import("./revise"),
  },
  proofread: {
    summary: "Find spelling and grammar slips, on this computer alone",
    usage: "FILE... [OPTIONS]",
    details: {
      ...PER_FILE,
      "--fix": "Print the text corrected. Names and figures are never changed",
      "--dialect D": "us, uk, ca or au. Guessed from the resume, or else from the text",
      "--resume FILE, --job FILE": "Their names and terms count as known words",
    },
    load: () => import("./proofread"),
  },
  transcribe: {
    summary: "Turn recorded speech into text, as dictation does",
    usage: "FILE.wav... [OPTIONS]",
    details: {
      "FILE.wav": "A WAV file of up to 10 minutes, or - for standard input",
      "--json": PER_FILE["--json"],
      "--resume FILE, --job FILE": "Their names are spelled as they stand there",
      SINCERELY_SPEECH_FOLDER: "A Whisper model in ONNX form, in place of `sincerely models pull speech`",
      SINCERELY_SPEECH_URL: "An OpenAI-compatible server, in place of a local model",
    },
    load: () => import("./transcribe"),
  },
  style: {
    summary: "Measure the style of your own writing, on this computer alone",
    usage: "FILE... [--edited-from DRAFT] [--json]",
    details: { ...PER_FILE, "--edited-from DRAFT": "Measure only what you typed, changed or took out of this draft" },
    load: () => import("./style"),
  },
  resume: {
    summary: "Show what is read from a resume",
    usage: "FILE... [--json]",
    details: PER_FILE,
    load: () => import("./resume"),
  },
  job: {
    summary: "Show what is read from a job post",
    usage: "FILE... [--json]",
    details: PER_FILE,
    load: () => import("./job"),
  },
  models: {
    summary: "List or download the optional models that run on this computer",
    usage: "[pull [NAME...]]",
    details: {
      "pull [NAME...]": "Download, resume or repair sentences, reading or speech, or all three, and what runs them",
      SINCERELY_DATA_DIR: "Where they are kept",
      HF_ENDPOINT: "A mirror to download from, in place of huggingface.co",
    },
    load: () => import("./models"),
  },
  "reset-password": {
    summary: "Set a new password for an account, and end its logins",
    usage: "EMAIL",
    details: {
      EMAIL: "The account. Type its new password when asked, or pipe it in. Give none to have one made",
      "SINCERELY_DATA_DIR, DATABASE_URL": "As for the server. With the embedded database, stop the server first",
    },
    load: () => import("./reset-password"),
  },
};

export const COMMANDS: ReadonlyMap<string, Command> = new Map(Object.entries(commands));
