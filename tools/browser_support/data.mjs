// Asks MDN's compatibility data about features, named by its keys, such as "css.selectors.has".
import { readFileSync } from "node:fs";
import data from "@mdn/browser-compat-data" with { type: "json" };

export const oldest = JSON.parse(readFileSync("web/browsers.json", "utf8"));

const FAMILIES = {
  chrome: ["chrome", "edge", "chrome_android", "webview_android"],
  firefox: ["firefox", "firefox_android"],
  safari: ["safari", "safari_ios"],
};

function entry(feature) {
  const step = (node, name) => (node && Object.hasOwn(node, name) ? node[name] : undefined);
  return feature.split(".").reduce(step, data);
}

export function isKnown(feature) {
  return entry(feature)?.__compat !== undefined;
}

/** Returns every feature under this one, at any depth. */
export function parts(feature) {
  return Object.keys(entry(feature) ?? {})
    .filter((name) => name !== "__compat")
    .flatMap((name) => [`${feature}.${name}`, ...parts(`${feature}.${name}`)]);
}

/** Names the oldest browsers that have the feature under none of these vendor prefixes. */
export function lacking(feature, prefixes = [""]) {
  const support = entry(feature)?.__compat?.support ?? {};
  return Object.entries(oldest).flatMap(([family, version]) => {
    const works = (span) => prefixes.includes(span.prefix ?? "") && covers(span, version);
    return FAMILIES[family]
      .filter((browser) => support[browser] && ![support[browser]].flat().some(works))
      .map((browser) => `${data.browsers[browser].name} ${version}`);
  });
}

function covers(span, version) {
  if (span.flags || span.alternative_name) return false;
  return reached(span.version_added, version) && !reached(span.version_removed, version);
}

function reached(release, version) {
  if (!release || release === "preview") return false;
  return release.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;
}
