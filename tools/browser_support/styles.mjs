// Finds the features that CSS uses.
import { SourceMap } from "node:module";
import { find, parse, property, walk } from "css-tree";
import { transformSync } from "esbuild";
import { isKnown, oldest } from "./data.mjs";

const FUNCTION_KINDS = [
  "basic-shape",
  "color",
  "easing-function",
  "filter-function",
  "gradient",
  "image",
  "transform-function",
];
const UNIT_GROUPS = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
];

/** Reads a sheet as the bundler leaves it, with newer syntax lowered and prefixes added. */
export function bundledStyleUses(text) {
  const target = Object.entries(oldest).map(([browser, version]) => browser + version);
  const { code, map } = transformSync(text, { loader: "css", target, sourcemap: true });
  const origins = new SourceMap(JSON.parse(map));
  return styleUses(code).map((use) => ({
    ...use,
    line: origins.findOrigin(use.line, use.column).lineNumber,
  }));
}

/** Reads CSS as it is written. `context` is css-tree's name for the kind of text. */
export function styleUses(text, context = "stylesheet") {
  const uses = [];
  const tree = parse(text, { context, positions: true, parseCustomProperty: true });
  walk(tree, function (node) {
    // A guard's condition is there to be asked of browsers that lack it.
    if (node.type === "AtrulePrelude" && this.atrule.name === "supports") return walk.skip;
    const { line, column } = node.loc?.start ?? {};
    const prefixes = node.type === "Declaration" ? spellings(node, this.block) : undefined;
    for (const feature of features(node, this)) uses.push({ feature, prefixes, line, column });
  });
  return uses;
}

/** Returns the vendor prefixes that a block gives this property, with "" for none. */
function spellings(declaration, block) {
  const basename = listedName(declaration);
  if (property(basename).vendor) return [""];
  return (block?.children.toArray() ?? [declaration])
    .filter((node) => node.type === "Declaration" && property(node.property).basename === basename)
    .map((node) => property(node.property).vendor);
}

function features(node, { atrule, rule, declaration, function: call }) {
  const name = typeof node.name === "string" ? node.name.toLowerCase() : "";
  const query = `css.at-rules.${atrule?.name}`;
  const owner = declaration && declared(declaration, atrule, rule);
  switch (node.type) {
    case "Atrule":
      return [`css.at-rules.${name}`];
    case "Feature":
      return [`${query}.${name.replace(/^(min|max)-/, "")}`, ...keyword(`${query}.${name}`, node)];
    case "FeatureRange":
      return [`${query}.range_syntax`];
    case "FeatureFunction":
      return [`${query}.${name}_queries`, `${query}.${name}_queries_for_custom_properties`];
    case "Rule":
      return rule ? ["css.selectors.nesting"] : [];
    case "Raw":
      // The parser leaves a nested rule unread unless it starts with "&".
      return rule && node.value.includes("{") ? ["css.selectors.nesting"] : [];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${name}`, ...(node.children?.first?.selector ? [nthOf(name)] : [])];
    case "Declaration":
      return [declared(node, atrule, rule), ...decorationFeatures(node)];
    case "Identifier":
      if (!owner) return name === "or" ? [`${query}.or_syntax`] : [];
      if (call?.name === "env") return [`css.types.env.${name}`];
      return [
        `${owner}.${name}`,
        `css.types.global_keywords.${name}`,
        `css.types.color.system-color.${name}`,
      ];
    case "Function":
      return functionFeatures(name, node, owner);
    case "Dimension":
      return unitFeatures(node.unit.toLowerCase());
    default:
      return [];
  }
}

function declared(declaration, atrule, rule) {
  if (property(declaration.property).custom) return "css.properties.custom-property";
  const group = atrule && !rule ? `at-rules.${atrule.name}` : "properties";
  return `css.${group}.${listedName(declaration)}`;
}

/** The data keeps the prefix only in the names of properties that have no standard spelling. */
function listedName(declaration) {
  const { name, basename } = property(declaration.property);
  return isKnown(`css.properties.${name}`) ? name : basename;
}

/** Safari drops the whole of this shorthand if it says more than where the line goes. */
function decorationFeatures({ property: name, value }) {
  if (name !== "text-decoration" || !(value.children?.size > 1)) return [];
  const isThick = value.children.some((part) => part.type === "Dimension");
  return [`css.properties.${name}.includes_${isThick ? "thickness" : "color-and-style"}`];
}

function keyword(feature, { value }) {
  return value?.type === "Identifier" ? [`${feature}.${value.name}`] : [];
}

function nthOf(name) {
  return `css.selectors.${name}.of_syntax`;
}

function functionFeatures(name, node, owner) {
  // This rect() is much older than the basic shape of the same name.
  if (owner === "css.properties.clip") return [];
  const has = (word) => find(node, (part) => part.type === "Identifier" && part.name === word);
  return [
    `css.types.${name}`,
    ...FUNCTION_KINDS.map((kind) => `css.types.${kind}.${name}`),
    `css.types.easing-function.${name}-function`,
    `${owner}.${name}_function`,
    ...(has("from") ? [`css.types.color.${name}.relative_syntax`] : []),
    ...(has("in") ? [`css.types.gradient.${name}.interpolation_color_space`] : []),
  ];
}

function unitFeatures(unit) {
  const name = UNIT_GROUPS.find(([pattern]) => pattern.test(unit))?.[1] ?? unit;
  return ["length", "angle", "resolution"].map((kind) => `css.types.${kind}.${name}`);
}
