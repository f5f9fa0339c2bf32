packages:
  - apps/*
  - packages/*
  - scripts
  - tests

# Every major here runs on Node 20.19; the next majors of ai, vitest, unpdf and pdfjs-dist do not.
catalog:
  "@types/react": ^19.2.0
  ai: ^6.0.0
  drizzle-orm: ^0.45.0
  react: ^19.3.0
  react-dom: ^19.3.0
  zod: ^4.0.0

updateNotifier: false

allowBuilds:
  esbuild: false
  # Its binaries for the CPU ship in the package; the script only fetches those for CUDA.
  onnxruntime-node: false
  protobufjs: false
  sharp: false

overrides:
  # It names one exact release, and the pages would load a second copy of the SDK.
  "@ai-sdk/react>ai": "catalog:"
  # better-auth also accepts 0.29, which needs Node 22.
  kysely: ^0.28.0
  # Only its character maps are used, so nothing is drawn.
  "pdfjs-dist>@napi-rs/canvas": "-"

patchedDependencies:
  # Reads a composite key's columns in order. Unordered, `push` rebuilds such keys every time, which fails on PGlite.
  drizzle-kit@0.31.11: packages/db/patches/drizzle-kit@0.31.11.patch
  # Reads its WebAssembly by URL. By the URL's pathname, that fails on Windows and in a folder with a space in its name.
  harper.js@2.10.0: packages/proofread/patches/harper.js@2.10.0.patch
  # Leaves out its table of file signatures, by which a text that starts with "BMW" or "OTTO" is no text.
  jschardet@4.1.0: packages/documents/patches/jschardet@4.1.0.patch

permissions:
  compromise:
    skills: false
