import { remembered } from "../kit/storage";

/** The table that this screen only watches, where it is not asked who it is. */
export const watchedCode = remembered<string | null>("watching", null);
