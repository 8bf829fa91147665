// Finds the features that TypeScript uses. The compiler says what each value is.
import * as is from "typescript/ast/is";
import { API } from "typescript/sync";
import { isKnown, parts } from "./data.mjs";
import { attributeFeatures } from "./markup.mjs";
import { styleUses } from "./styles.mjs";

const ROOTS = ["api", "javascript.builtins", "webassembly.api"];
// From the compiler's names for types to the data's.
const RENAMES = [
  [/^Readonly|Constructor$|^WebAssembly\.?/g, ""],
  [/^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/, "TypedArray"],
  [/^IteratorObject$/, "Iterator"],
  [/^Console$/, "console"],
];
// The bundler cannot lower these: it only puts the error off until the pattern is used.
const PATTERN_SYNTAX = [
  [/\(\?<[=!]/, "javascript.regular_expressions.lookbehind_assertion"],
  [/\(\?[ims-]+:/, "javascript.regular_expressions.modifier"],
  [/\/\w*v\w*$/, "javascript.builtins.RegExp.unicodeSets"],
];

/** Returns the uses in every file of the projects that these tsconfig.json files describe. */
export function scriptUses(configs) {
  using api = new API({ cwd: process.cwd() });
  const projects = api.createSnapshot({ openProjects: configs }).getProjects();
  return projects.flatMap((project) =>
    project.program.getRootFileNames().flatMap((file) => fileUses(project, file)),
  );
}

function fileUses(project, file) {
  const source = project.program.getSourceFile(file);
  const uses = [];
  const visit = (node) => {
    if (is.isTypeNode(node) && !is.isExpressionWithTypeArguments(node)) return;
    const line = source.getLineAndCharacterOfPosition((node.name ?? node).getStart()).line + 1;
    uses.push(...features(project, node).map((feature) => ({ feature, file, line })));
    node.forEachChild(visit);
  };
  source.forEachChild(visit);
  return uses;
}

function features(project, node) {
  if (is.isCallExpression(node) || is.isNewExpression(node)) return callFeatures(project, node);
  if (is.isBinaryExpression(node)) return assignedFeatures(project, node);
  if (is.isRegularExpressionLiteral(node)) {
    return PATTERN_SYNTAX.filter(([syntax]) => syntax.test(node.text)).map(([, name]) => name);
  }
  if (is.isBindingElement(node) && is.isObjectBindingPattern(node.parent)) {
    return memberFeatures(project, node.parent, (node.propertyName ?? node.name).text);
  }
  return namedFeatures(project, node);
}

/** Returns what a global or a member stands for. */
function namedFeatures(project, node) {
  if (is.isPropertyAccessExpression(node)) {
    return memberFeatures(project, node.expression, node.name.text);
  }
  if (is.isElementAccessExpression(node) && is.isStringLiteral(node.argumentExpression)) {
    return memberFeatures(project, node.expression, node.argumentExpression.text);
  }
  const isValue =
    is.isIdentifier(node) && ![node.parent.name, node.parent.propertyName].includes(node);
  return isValue && isBuiltIn(project, project.checker.getSymbolAtLocation(node))
    ? globalFeatures(project, node.text)
    : [];
}

function globalFeatures(project, name) {
  const inWorker = project.program.getCompilerOptions().lib.some((lib) => /webworker/.test(lib));
  const scopes = inWorker
    ? ["DedicatedWorkerGlobalScope", "ServiceWorkerGlobalScope", "WorkerGlobalScope"]
    : ["Window"];
  const owners = [...ROOTS, ...scopes.map((scope) => `api.${scope}`)];
  return firstKnown(owners, name).flatMap((feature) =>
    inWorker ? [feature, `${feature}.worker_support`] : [feature],
  );
}

function memberFeatures(project, receiver, name = "") {
  const { checker } = project;
  const types = lineage(project, checker.getTypeAtLocation(receiver));
  const names = types.map((symbol) => checker.getFullyQualifiedName(symbol));
  if (names.includes("globalThis")) return globalFeatures(project, name);
  if (names.includes("CSSStyleDeclaration") && isKnown(`css.properties.${dashed(name)}`)) {
    return [`css.properties.${dashed(name)}`];
  }
  // A DOM class itself, as in `URL.canParse`, has an unnamed type.
  const isStatic = types.some((symbol) => symbol.name === "__type");
  const renamed = names.map((own) => RENAMES.reduce((text, rule) => text.replace(...rule), own));
  const owners = [...names, ...renamed].flatMap((type) =>
    type ? ROOTS.map((root) => `${root}.${type}`) : ["webassembly.api"],
  );
  const isScope = names.includes("WindowOrWorkerGlobalScope");
  return firstKnown(isScope ? [...owners, "api"] : owners, name, isStatic);
}

/** Returns the built-in types that a value has, each before the ones that it extends. */
function lineage(project, given) {
  const type = project.checker.getApparentType(given);
  if (type.isUnionType() || type.isIntersectionType()) {
    return type.getTypes().flatMap((part) => lineage(project, part));
  }
  const generic = type.isTypeReference() ? type.getTarget() : type;
  const symbol = generic.getSymbol();
  const bases = generic.isClassOrInterface() || generic.isTupleTypeTarget();
  return [
    ...(isBuiltIn(project, symbol) ? [symbol] : []),
    ...(bases ? project.checker.getBaseTypes(generic) : []).flatMap((base) =>
      lineage(project, base),
    ),
  ];
}

function isBuiltIn({ program }, symbol) {
  const inLibrary = ({ path }) => program.getSourceFileMetadataByPath(path)?.isDefaultLibrary;
  return symbol?.name === "globalThis" || symbol?.declarations.some(inLibrary);
}

function firstKnown(owners, name, isStatic = false) {
  const spellings = [name, `${name}_static`, name.replace(/^on(.*)/, "$1_event")];
  // `Response.json` is both a static and an instance method.
  if (isStatic) spellings.unshift(`${name}_static`);
  const features = owners.flatMap((owner) => spellings.map((word) => `${owner}.${word}`));
  return features.filter(isKnown).slice(0, 1);
}

function dashed(name) {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** Reads the value in `element.style.color = "…"`. */
function assignedFeatures(project, { left, operatorToken, right }) {
  const [feature] = operatorToken.getText() === "=" ? namedFeatures(project, left) : [];
  if (!feature?.startsWith("css.properties.")) return [];
  return cssFeatures(`${feature.split(".").at(-1)}:${literal(right) ?? ""}`, "declarationList");
}

function callFeatures(project, call) {
  const [named] = namedFeatures(project, call.expression);
  const callee = named && is.isNewExpression(call) ? `${named}.${named.split(".").at(-1)}` : named;
  const given = [...(call.arguments ?? [])];
  return [
    ...(callee ? [callee, ...given.flatMap((value) => optionFeatures(callee, value))] : []),
    ...(literal(given[0]) ? textFeatures(project, call, ...given.map(literal)) : []),
  ];
}

function optionFeatures(callee, value) {
  if (!is.isObjectLiteralExpression(value)) return [];
  const names = value.properties.map((option) => option.name?.text);
  const option = /[._]([a-z]+)_(?:parameter|option)$/i;
  return parts(callee).filter((feature) => names.includes(feature.match(option)?.[1] ?? ""));
}

/** Reads a first argument that names an event, an attribute or an element, or that is CSS. */
function textFeatures(project, call, first, second = "") {
  const { expression: receiver, name = call.expression } = call.expression;
  switch (name.text) {
    case "addEventListener":
      return receiver
        ? memberFeatures(project, receiver, `${first}_event`)
        : globalFeatures(project, `${first}_event`);
    case "setAttribute":
    case "toggleAttribute":
      return attributeFeatures("", first, second);
    case "setProperty":
      return cssFeatures(`${first}:${second}`, "declarationList");
    case "matchMedia":
      return cssFeatures(`@media ${first} {}`);
  }
  // Going by the parameter's name takes in the page's own helpers, such as `find` and `make`.
  const parameter = project.checker.getResolvedSignature(call).getParameters()[0]?.name ?? "";
  if (/^selectors?$/.test(parameter)) return cssFeatures(`${first} {}`);
  return /^tag(Name)?$/.test(parameter) ? [`html.elements.${first}`] : [];
}

/** Returns a string's text, with each hole of a template read as a number or else as a word. */
function literal(node) {
  if (node && is.isTemplateExpression(node)) {
    const fill = ({ literal: { text } }) => (/^[a-z%]/.test(text) ? `1${text}` : `x${text}`);
    return node.head.text + node.templateSpans.map(fill).join("");
  }
  return node && is.isStringLiteralLikeNode(node) ? node.text : undefined;
}

function cssFeatures(text, context) {
  return styleUses(text, context).map((use) => use.feature);
}
