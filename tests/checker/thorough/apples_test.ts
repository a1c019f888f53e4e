// @ts-nocheck: Tests have no type annotations.
import { correct, mistakes } from "../cases/apples.ts";
import {
  testCorrectPrograms,
  testMistakes,
  testOwnGame,
} from "../support/suite.ts";

testCorrectPrograms("apples", correct);
testOwnGame("apples");
testMistakes("apples", mistakes);
