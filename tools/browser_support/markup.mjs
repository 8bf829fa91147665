// Finds the features that an HTML template uses.
import { Parser } from "htmlparser2";

const JINJA = /\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}/gs;

export function markupUses(template) {
  // Blanking the tags keeps the line numbers, and both sides of every condition.
  const text = template.replace(JINJA, (tag) => tag.replace(/./g, " "));
  const uses = [];
  const parser = new Parser({
    onopentag(tag, attributes) {
      const line = text.slice(0, parser.startIndex).split("\n").length;
      const features = [
        `html.elements.${tag}`,
        `svg.elements.${tag}`,
        ...Object.entries(attributes).flatMap((pair) => attributeFeatures(tag, ...pair)),
      ];
      uses.push(...features.map((feature) => ({ feature, line })));
    },
  });
  parser.end(text);
  return uses;
}

export function attributeFeatures(tag, name, value = "") {
  const words = value.toLowerCase().match(/\S+/g) ?? [];
  return [`html.elements.${tag}.${name}`, `html.global_attributes.${name}`].flatMap((feature) => [
    feature,
    // The data has both "rel.expect" and "type_month".
    ...words.flatMap((word) => [`${feature}.${word}`, `${feature}_${word}`]),
  ]);
}
