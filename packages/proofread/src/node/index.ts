export { proofreaderFor } from "./proofreader-for";
export { findSureSlips } from "./sure-slips";
