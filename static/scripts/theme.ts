// Runs before the first paint of every page, so that none flashes in the wrong theme.
import { restoreLook } from "./player/look.ts";

restoreLook();
// The back button, or another tab, may bring back a page that was painted before a change.
addEventListener("pageshow", restoreLook);
addEventListener("storage", restoreLook);
