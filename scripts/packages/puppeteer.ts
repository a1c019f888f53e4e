export { default } from "npm:puppeteer-core@26.3.0";
