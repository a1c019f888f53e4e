export { expect } from "npm:expect@30.5.2";
