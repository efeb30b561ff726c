import { withAssets } from "../../kit/assets";

/** Set-up calls this too, so that the table's code is there by the time that Play is tapped. */
export const loadTablePage = () => withAssets(import("./TableLoader"));
