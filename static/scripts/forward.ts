// Sends the visitor on from an old address, with its fragment. On a home page it
// sends on only the links into the player, which was there before.

const { to = "./", onlyGames } = document.currentScript?.dataset ?? {};

function forward(): void {
  const opensTable =
    /^#(daily$|new$|(?!:~:).*=)/.test(location.hash) && !document.getElementById(location.hash.slice(1));
  // Only the player leaves a state in the history, so this tab had a game before the site was updated.
  if (onlyGames === undefined || opensTable || history.state)
    location.replace(to + location.search + location.hash);
}

forward();
addEventListener("hashchange", forward);

export {};
