export { readApplications } from "./applications";
