// zod tries `new Function`, which the content security policy refuses. Next runs this file before any other, and zod
// takes its settings from this global, so zod itself can still load late.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
