// The library's main entry reads data files at run time, which a bundle would lack. This one has no types of its own.
declare module "css-tree/parser" {
  export { parse as default } from "css-tree";
}
