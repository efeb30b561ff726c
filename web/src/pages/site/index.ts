/** The parts that only the static site has. A server's page never fetches them. */

export { BackupButton, BackupOffer } from "./BackupDialog";
export { SiteFrame } from "./SiteFrame";
export { SiteStatus } from "./SiteStatus";
