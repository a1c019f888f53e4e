import { unsupported } from "../problem.ts";
import type { Asset, Program, Source } from "../program.ts";
import type { Parse } from "../syntax/parser.ts";

export function compile(
  _sources: Source[],
  _assets: Asset[],
  _parse: Parse,
): Program {
  throw unsupported("C#");
}
