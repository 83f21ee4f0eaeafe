// Answering requests. Each page is tied to the build that it opened with, for as long as it lives.
const PATIENCE_MS = 3000;

async function fromServer(event) {
  const response = await fetch(new Request(event.request, { cache: "no-cache" }));
  if (response.status >= 500) throw new Error(`the server answers ${response.status}`);
  const id = await buildNamedIn(response);
  if (id) await buildOf(event, id);
  return { response, id };
}

async function fromCache(event, path) {
  const { build: id, pages } = await recall();
  if (pages.includes(`${path}/`)) return { response: Response.redirect(`${ROOT}${path}/`) };
  if (pages.includes(path)) return { response: await obtain(event, path, id)[0], id };
  const { versions } = await buildOf(event, id);
  const notice = await obtain(event, "offline.html", versions.get("offline.html"))[0];
  const html = (await notice.text()).replaceAll('="./', `="${ROOT.replaceAll("&", "&amp;")}`);
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  return { response: new Response(html, { headers }), id };
}

// The server goes first: so an update arrives, and so does `playproof replay --watch`.
async function openPage({ event, request }) {
  const path = pathOf(request.url);
  const state = await recall();
  const attempts = [fromServer(event)];
  if (state.pages.includes(path)) {
    attempts.push(new Promise((_, giveUp) => setTimeout(giveUp, PATIENCE_MS)));
  }
  const { response, id } = await Promise.race(attempts).catch(() =>
    state.build ? fromCache(event, path) : fetch(request).then((response) => ({ response })),
  );
  if (id) await pin(event.resultingClientId, id, Date.now());
  return response;
}

async function openFile({ event, request }) {
  const path = pathOf(request.url);
  const tab = (await recall()).tabs[event.clientId];
  const version = tab && (await buildOf(event, tab.build)).versions.get(path);
  if (!version) return fetch(request);
  const response = await obtain(event, path, version)[0];
  if (!request.headers.has("Range")) return response;
  return workbox.rangeRequests.createPartialResponse(request, response); // Safari insists.
}

workbox.routing.registerRoute(({ request }) => request.mode === "navigate", openPage);
workbox.routing.registerRoute(({ request }) => pathOf(request.url) !== null, openFile);

// The worker belongs to no build, so a new one may take over in the middle of a level.
self.addEventListener("install", () => self.skipWaiting());

let turn = Promise.resolve();

async function answer(event) {
  const { build, used, wanted = [] } = event.data;
  await pin(event.source.id, build, 0);
  await clients.claim().catch(() => {}); // Refused until this worker is fully active.
  const keeping = turn.then(() => keep(event, pathOf(event.source.url), build, used, wanted));
  turn = keeping.catch(console.warn);
  event.source.postMessage(await keeping);
}

self.addEventListener("message", (event) => event.waitUntil(answer(event)));
