// The guide reads the same without this script, which only keeps it for offline use.
import { keepOffline } from "./offline";

keepOffline((apply) => {
  const offer = document.querySelector<HTMLElement>("[data-update]");
  if (offer) {
    offer.hidden = false;
    offer.querySelector("button")?.addEventListener("click", apply);
  }
});
