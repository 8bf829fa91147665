// What the build says of this site, in src/winnable/site/templates/head.html.

const { dataset } = document.documentElement;

/** The address of the site's front page. A game's own page is a folder below it. */
export const ROOT = new URL(dataset.root ?? "./", location.href);
export const RELEASE = dataset.release;
export const SITE_NAME = dataset.site ?? "";
/** The first is the one that a newcomer gets. */
export const GAMES = dataset.games?.split(" ") ?? [];
/** The game whose own page this is, if it is one's. */
export const PAGE_GAME = dataset.opensWith;
/** The language that the host has set, if any. */
export const SITE_LANGUAGE = dataset.language;
/** Whether its saves are kept apart from those of other sites on the host. */
export const OWN_SAVES = "ownSaves" in dataset;
