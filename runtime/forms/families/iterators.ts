// A method with `yield return`. Its body runs on a thread of its own, which waits after each item.
import { addFamily } from "./family.ts";
import { library } from "../../csharp/objects.ts";
import { Query } from "../../csharp/queries.ts";
import { invoke } from "../../evaluator/delegates.ts";
import { machine } from "../../evaluator/machine.ts";
import { type Task, Thread } from "../../evaluator/thread.ts";
import { Delegate, type Value } from "../../evaluator/values.ts";
import { unsupported } from "../../problem.ts";

function* itemsFrom(body: Delegate): Generator<Value> {
  const given: Value[] = [];
  function* give(item: Value): Task {
    given.push(item);
    yield () => given.length === 0;
  }
  const giver = new Delegate([{ target: give, bound: [] }]);
  const thread = new Thread(invoke(body, giver), machine.place());
  for (machine.runNested(thread); !thread.isDone; machine.runNested(thread)) {
    if (given.length === 0) throw unsupported("waiting in a method like this");
    yield given.pop();
  }
}

addFamily(() => {
  library.define("class $.Iterators", {
    "static IEnumerable<T> Run<T>(Action<Action<T>>)": (body: Delegate) =>
      new Query(() => itemsFrom(body)),
  });
});
