import { type Node, type Program, parse } from "acorn";
import { simple } from "acorn-walk";
import { ScriptFault } from "../../../engine/script/script.js";

/**
 * The same program, on the same lines, but noting each loop that it goes round and each `return` and
 * `throw`. QuickJS knows the line of an Error, but not of a bare loop, a returned value or a thrown string.
 */
export function markLines(source: string): string {
  const edits: { at: number; text: string; order: number }[] = [];
  // The walk meets inner nodes first, so each later pair goes around the earlier ones.
  const wrap = ({ start, end }: Node, before: string, after: string): void => {
    edits.push(
      { at: start, text: before, order: 1e9 - edits.length },
      { at: end, text: after, order: edits.length },
    );
  };
  const loop = (node: Node & { body: Node }): void => wrap(node.body, `{$loop=${lineOf(node)};`, "}");
  const exit = (node: Node & { argument?: Node | null }): void => {
    if (node.argument) wrap(node.argument, " $exit((", `),${lineOf(node)})`);
  };
  const forbid = (why: string) => (node: Node) => {
    throw new ScriptFault(why, lineOf(node), true);
  };
  const imports = forbid("imports something. A script is one file, and reaches no other.");
  const waits = forbid("uses async or await. A script has nothing to wait for.");
  simple(parsed(source), {
    WhileStatement: loop,
    DoWhileStatement: loop,
    ForStatement: loop,
    ForInStatement: loop,
    ForOfStatement: (node) => (node.await ? waits(node) : loop(node)),
    ReturnStatement: exit,
    ThrowStatement: exit,
    ImportDeclaration: imports,
    ImportExpression: imports,
    ExportAllDeclaration: imports,
    ExportNamedDeclaration: (node) => node.source && imports(node),
    AwaitExpression: waits,
    Function: (node) => node.async && waits(node),
  });
  edits.sort((a, b) => a.at - b.at || a.order - b.order);
  const pieces = edits.map(({ at, text }, index) => source.slice(edits[index - 1]?.at ?? 0, at) + text);
  return pieces.join("") + source.slice(edits.at(-1)?.at ?? 0);
}

function parsed(source: string): Program {
  try {
    return parse(source, { ecmaVersion: 2025, sourceType: "module", locations: true });
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc?: { line: number } };
    throw new ScriptFault(
      `is not valid JavaScript: ${message.replace(/ \(\d+:\d+\)$/, "")}.`,
      loc?.line ?? 1,
      true,
    );
  }
}

function lineOf({ loc }: Node): number {
  return loc?.start.line ?? 1;
}
