export { Miniflare } from "npm:miniflare@4.20260426.0";
