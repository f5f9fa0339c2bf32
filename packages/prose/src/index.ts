export * from "./length";
export * from "./moved";
export * from "./patches";
export * from "./sentences";
export * from "./style/effective-habits";
export * from "./style/habit-traits";
export { measureHabits } from "./style/measure-habits";
export * from "./style/measurement";
export * from "./style/sample-fault";
