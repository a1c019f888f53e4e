// The limit: answers every request with the text of the page at the address that it is given.
const text = await (await fetch(Deno.args[0])).text();

Deno.serve(
  {
    hostname: "127.0.0.1",
    port: 0,
    automaticCompression: true,
    onListen: ({ port }) => console.log(`http://127.0.0.1:${port}/`),
  },
  () =>
    new Response(text, {
      headers: { "Content-Type": "text/html; charset=UTF-8" },
    }),
);
