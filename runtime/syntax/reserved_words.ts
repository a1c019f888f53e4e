// tree-sitter takes a keyword for a name wherever no keyword could stand.
import type { Node } from "web-tree-sitter";
import type { Slip } from "./unpaired.ts";

const IN_BOTH =
  `abstract break byte case catch char class const continue default
do double else enum finally float for goto if int interface long new private
protected public return short static switch throw try void volatile while`;
const IN_JAVA = `${IN_BOTH} assert boolean extends final implements import
instanceof native package super synchronized throws transient`.split(/\s+/);
const IN_CSHARP = `${IN_BOTH} base bool checked decimal delegate event explicit
fixed foreach implicit internal lock namespace object operator out override
params ref sealed string struct using virtual`.split(/\s+/);

export function findReservedName(root: Node): Slip | undefined {
  const reserved = root.type === "compilation_unit" ? IN_CSHARP : IN_JAVA;
  const name = root
    .descendantsOfType(["variable_declarator", "formal_parameter", "parameter"])
    .map((node) => node.childForFieldName("name"))
    .find((name) => name && reserved.includes(name.text));
  if (!name) return undefined;
  return {
    row: name.startPosition.row,
    message:
      `"${name.text}" has a meaning of its own in this language, so a variable can't have that name. Choose another.`,
  };
}
