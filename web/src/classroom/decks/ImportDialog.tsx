export { ImportDialog } from "../import/ImportDialog";
