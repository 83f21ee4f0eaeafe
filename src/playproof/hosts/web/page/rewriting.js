// Adds lines to a copy of the game's scripts, by which closures can be read and calls be heard.
// Nothing moves to another line, so that errors still name the right one.
const declared = { variables: [], functions: [], words: [] };

const isFunction = (node) => /Function/.test(node.type);
const childrenOf = (node) => Object.values(node).flat().filter((each) => typeof each?.type === "string");

function namesBoundBy(node) {
  switch (node?.type) {
    case "Identifier": return [node.name];
    case "VariableDeclaration": return node.declarations.flatMap((each) => namesBoundBy(each.id));
    case "ClassDeclaration": case "FunctionDeclaration": return namesBoundBy(node.id);
    case "ExportNamedDeclaration": case "ExportDefaultDeclaration": return /Declaration/.test(node.declaration?.type) ? namesBoundBy(node.declaration) : [];
    case "ObjectPattern": return node.properties.flatMap((each) => namesBoundBy(each.value ?? each));
    case "ArrayPattern": return node.elements.flatMap(namesBoundBy);
    case "AssignmentPattern": return namesBoundBy(node.left);
    case "RestElement": return namesBoundBy(node.argument);
    default: return [];
  }
}

function nameOf(node, parent, owner) {
  const key = node.id ?? parent.key ?? parent.id ?? parent.left?.property ?? parent.left;
  const name = key?.name ?? key?.value;
  return typeof name === "string" && /^\w+$/.test(name) && name !== "constructor" ? (parent.key ? owner : "") + name : "";
}

function rewriteScript(source) {
  let tree;
  for (const sourceType of ["script", "module"]) {
    try { tree ??= acorn.parse(source, { ecmaVersion: "latest", sourceType }); } catch {}
  }
  if (!tree) return source; // The browser will say what is wrong with it.
  const insertions = [];
  const startOf = (block) => block.body.findLast((each) => each.directive)?.end ?? (block === tree ? tree.body[0]?.start ?? 0 : block.start + 1);

  // It gives the names that the node uses, and those that functions inside it use.
  function visit(node, parent, depth, owner, isLasting) {
    const used = new Set(node.type === "Identifier" ? [node.name] : []), captured = new Set();
    if (/^Class(Decl|Expr)/.test(node.type)) owner = node.id ? `${node.id.name}.` : "";
    if (node.type === "ObjectExpression") owner = "";
    if (isFunction(node)) [depth, isLasting] = [depth + 1, node.async || node.generator];
    for (const child of childrenOf(node)) {
      const inner = visit(child, node, depth, owner, isLasting);
      for (const name of inner.used) used.add(name);
      for (const name of inner.captured) captured.add(name);
    }
    if (node.type === "ImportExpression") insertions.push([node.start, "__playproof.imported("], [node.end, ")"]);
    if (node === tree || node.type === "BlockStatement") {
      const own = node.body.filter((each) => /Declaration/.test(each.type)).flatMap(namesBoundBy);
      const names = [...(parent && isFunction(parent) ? parent.params.flatMap(namesBoundBy) : []), ...own];
      // Any other variable is gone by the end of the frame.
      for (const name of new Set(names.filter((each) => /^[\w$]+$/.test(each) && (node === tree || isLasting || captured.has(each))))) {
        const n = declared.variables.push([name, depth]) - 1;
        insertions.push([startOf(node), `;__playproof.v[${n}]&&__playproof.expose(${n},()=>${name});`]);
      }
    }
    const name = isFunction(node) && node.body.type === "BlockStatement" && nameOf(node, parent, owner);
    if (name) {
      const n = declared.functions.push(name) - 1, self = node.type === "ArrowFunctionExpression" ? "" : ",this";
      insertions.push([startOf(node.body), `;if(__playproof.f[${n}]&&__playproof.enter(${n}${self}))return;`]);
    }
    return { used, captured: isFunction(node) ? used : captured };
  }

  declared.words = [...new Set([...declared.words, ...visit(tree, null, 0, "", false).used])];
  let done = 0;
  const parts = insertions.sort((a, b) => a[0] - b[0]).map(([at, text]) => source.slice(done, (done = at)) + text);
  return parts.join("") + source.slice(done);
}

// The text has a character for each byte.
function rewrite(text, isPage) {
  const bytes = Uint8Array.from(text, (each) => each.charCodeAt(0));
  const asBytes = (whole) => Array.from(new TextEncoder().encode(whole), (each) => String.fromCharCode(each)).join("");
  let source = text, back = (same) => same;
  try { [source, back] = [new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes), asBytes]; } catch {}
  if (!isPage) return back(rewriteScript(source));
  const isCode = (tag) => !/\btype\s*=/i.test(tag) || /module|(java|ecma)script/i.test(tag);
  return back(source.replace(/(<script\b[^>]*>)([^]*?)(?=<\/script)/gi, (all, tag, code) => (isCode(tag) ? tag + rewriteScript(code) : all)));
}
