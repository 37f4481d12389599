// Stands in the player's page, and so runs while its other files are on their way.
// The player also works without it, under a policy that forbids inline scripts.
import "./theme.ts";
import { reloadOnTryAgain } from "./player/reload.ts";
import { startReturning } from "./player/returning.ts";
import { showFirstDeal } from "./player/waiting.ts";

showFirstDeal();
startReturning();
reloadOnTryAgain();
