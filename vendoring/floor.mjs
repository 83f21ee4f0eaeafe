// Names each use of CSS or JavaScript that an oldest supported browser lacks, by MDN's data.
// What stands inside `@supports` is free. It lives here to find these packages.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { parse } from "acorn";
import { full } from "acorn-walk";
import * as css from "css-tree";

const FLOOR = { chrome: 100, firefox: 115, safari: 16.4 };
const SYNTAX = 2022; // All three have all of it.
const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const UNITS = { viewport_percentage_units_dynamic: /^dv/, viewport_percentage_units_small: /^sv/,
  viewport_percentage_units_large: /^lv/, container_query_length_units: /^cq/, lh: /^lh$/, rlh: /^rlh$/ };
// The data takes these for partial or missing where the page loses nothing by it.
const HARMLESS = /^(-webkit-(tap|touch)|cursor|resize|outline|print-color-adjust|overscroll-behavior)/;

function lacking(entry, prefix) {
  const support = entry?.__compat?.support;
  const has = (browser) => [support[browser]].flat().some((each) =>
    each.version_added && parseFloat(each.version_added.replace("≤", "")) <= FLOOR[browser] &&
    !each.flags && !each.alternative_name && (!each.prefix || each.prefix === prefix) &&
    !(parseFloat(each.version_removed) <= FLOOR[browser]));
  return support ? Object.keys(FLOOR).filter((browser) => !has(browser)) : [];
}

function findIn(tree, name) {
  if (tree[name]?.__compat) return tree[name];
  return Object.entries(tree).filter(([key]) => key !== "__compat")
    .map(([, branch]) => findIn(branch, name)).find(Boolean);
}

function checkStyles(text, tell) {
  css.walk(css.parse(text, { positions: true, parseCustomProperty: true }), function (node) {
    const say = (name, entry, prefix) => tell(node.loc.start.line, name, lacking(entry, prefix));
    const property = data.css.properties[this.declaration?.property];
    if (node.type === "Atrule" && /supports|page/.test(node.name)) return this.skip;
    if (node.type === "Declaration" && HARMLESS.test(node.property)) return this.skip;
    if (node.type === "Declaration") {
      const hasTwin = this.block?.children.some((each) => each.property === `-webkit-${node.property}`);
      say(node.property, data.css.properties[node.property], hasTwin && "-webkit-");
    }
    if (node.type === "Atrule") say(`@${node.name}`, data.css["at-rules"][node.name]);
    if (node.type === "NestingSelector") say("nesting", data.css.selectors.nesting);
    if (node.type === "Identifier" && property) say(node.name, property[node.name], "-webkit-");
    if (node.type === "Function") say(`${node.name}()`, findIn(data.css.types, node.name));
    if (/^Pseudo/.test(node.type) && node.name[0] !== "-") say(`:${node.name}`, data.css.selectors[node.name]);
    for (const [group, units] of node.type === "Dimension" ? Object.entries(UNITS) : []) {
      if (units.test(node.unit)) say(node.unit, data.css.types.length[group]);
    }
  });
}

function checkScript(text, tell) {
  const owners = { ...data.api, ...data.javascript.builtins };
  const tree = parse(text, { ecmaVersion: SYNTAX, locations: true, sourceType: "module" });
  full(tree, (node) => {
    const line = node.loc.start.line;
    if (node.type === "Identifier") tell(line, node.name, lacking(owners[node.name]));
    if (node.type === "MemberExpression" && !node.computed) {
      const [owner, name] = [owners[node.object.name], node.property.name];
      tell(line, name, lacking(owner?.[`${name}_static`] ?? owner?.[name]));
    }
    // A method of any object is too new only if it is so wherever the name occurs.
    const method = node.type === "CallExpression" && node.callee.property?.name;
    if (!method || owners[node.callee.object.name ?? ""]) return;
    const uses = Object.values(owners).filter((each) => Object.hasOwn(each, method)).map((each) => lacking(each[method]));
    if (uses.length && uses.every((each) => each.length)) tell(line, method, uses[0]);
  });
}

for (const file of process.argv.slice(2)) {
  (file.endsWith(".css") ? checkStyles : checkScript)(readFileSync(file, "utf8"), (line, name, browsers) => {
    if (!browsers.length) return;
    console.log(`${file}:${line}: ${name} is not in ${browsers.map((each) => `${each} ${FLOOR[each]}`).join(", ")}`);
    process.exitCode = 1;
  });
}
