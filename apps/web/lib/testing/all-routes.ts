/** Every route of the app, by its path. A test that loops over these covers a new route without being told of it. */
export const allRoutes = Object.fromEntries(
  Object.entries(import.meta.glob("../../app/api/**/route.ts", { eager: true })).map(([file, module]) => [
    file.slice("../../app".length, -"/route.ts".length),
    module,
  ]),
);
