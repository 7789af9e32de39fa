// Fails if the page uses anything that the oldest Safari it is for lacks, by MDN's compatibility data.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, resolve } from "node:path";
import { parse, walk } from "css-tree";
import { SyntaxKind } from "typescript/ast";
import { API } from "typescript/sync";

const OLDEST = "15.4";
const PAGE = resolve("../../resources/page");
// The page works without these.
const OPTIONAL = new Set([
  "Navigator.vibrate",
  "cursor: pointer",
  "overscroll-behavior",
  "overscroll-behavior: none",
]);

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const faults = new Set();

const hasCome = (version) =>
  version && version.replace("≤", "").localeCompare(OLDEST, "en", { numeric: true }) <= 0;

/** `feature` is an entry in the data, if it has one. A prefixed twin serves if it is there too. */
function check(where, name, feature, hasPrefixedTwin = false) {
  if (!feature?.__compat || OPTIONAL.has(name)) return;
  const isInTime = ({ version_added, version_removed, prefix, flags }) =>
    hasCome(version_added) && !hasCome(version_removed) && !flags && (!prefix || hasPrefixedTwin);
  if (![feature.__compat.support.safari_ios].flat().some(isInTime)) faults.add(`${where}: ${name}`);
}

/** A unit is listed by itself, or in a family whose description names it. */
const unit = (name) =>
  css.types.length[name] ??
  Object.values(css.types.length).find((one) => one.__compat?.description?.includes(`>${name}<`));

function checkStyles(file) {
  walk(parse(readFileSync(resolve(PAGE, file), "utf8"), { parseCustomProperty: true }), function (node) {
    const { type, name, property } = node;
    const within = this.declaration?.property;
    if (type === "Declaration") {
      const hasTwin = this.block.children.some((other) => other.property === `-webkit-${property}`);
      check(file, property, css.properties[property], hasTwin);
    } else if (type === "Identifier") check(file, `${within}: ${name}`, css.properties[within]?.[name]);
    else if (type === "Dimension") check(file, node.unit, unit(node.unit));
    else if (type === "Function") check(file, `${name}()`, css.types[name] ?? css.types.color[name]);
    else if (type.startsWith("Pseudo")) check(file, `:${name}`, css.selectors[name]);
    else if (type === "Atrule") check(file, `@${name}`, css["at-rules"][name]);
    else if (type === "Feature") check(file, name, css["at-rules"].media[name]);
    else if (type === "FeatureRange") check(file, "a media range", css["at-rules"].media.range_syntax);
    else if (type === "Raw" || (type === "Rule" && this.rule)) faults.add(`${file}: nesting, or new syntax`);
  });
}

/** By the type that TypeScript gives it, so `replace` of a text is not taken for that of a location. */
function checkName(file, node, checker) {
  const symbol = checker.getSymbolAtLocation(node);
  if (!symbol?.declarations.some(({ path }) => basename(path).startsWith("lib."))) return;
  const isMember = node.parent.kind === SyntaxKind.PropertyAccessExpression && node.parent.name === node;
  const owners = [
    symbol.getParent()?.name,
    isMember ? checker.getTypeAtLocation(node.parent.expression)?.getSymbol()?.name : "Window",
    isMember && node.parent.expression.text,
  ].filter(Boolean);
  for (const owner of owners.map((one) => one.replace(/^Readonly|Constructor$/, ""))) {
    const members = api[owner] ?? javascript.builtins[owner];
    check(file, `${owner}.${node.text}`, members?.[node.text] ?? members?.[`${node.text}_static`]);
  }
  if (!isMember) check(file, node.text, api[node.text] ?? javascript.builtins[node.text]);
}

/** tsc refuses syntax from after 2022. Of what it takes, these two came late to Safari. */
function checkScript(file, node, checker) {
  if (node.kind === SyntaxKind.Identifier) checkName(file, node, checker);
  else if (node.kind === SyntaxKind.ClassStaticBlockDeclaration) faults.add(`${file}: a static block`);
  else if (node.kind === SyntaxKind.RegularExpressionLiteral && /\(\?<[=!]/.test(node.text))
    faults.add(`${file}: a lookbehind`);
  node.forEachChild((child) => checkScript(file, child, checker));
}

checkStyles("style.css");
const compiler = new API();
const [{ program, checker }] = compiler.createSnapshot({ openProjects: ["tsconfig.json"] }).getProjects();
for (const path of program.getSourceFileNames())
  if (resolve(dirname(path)) === PAGE && path.endsWith(".js"))
    checkScript(basename(path), program.getSourceFile(path), checker);
compiler.close();

for (const fault of faults) console.error(`Not in Safari ${OLDEST}: ${fault}`);
process.exitCode = faults.size ? 1 : 0;
