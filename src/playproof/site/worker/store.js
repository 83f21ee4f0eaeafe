// The cache. A file is kept under its path and hash, so builds share whatever they have in common.
// A build is the table in build-ID.json, which site/offline.py writes; ID is that file's hash.
const ROOT = self.registration.scope;
const CACHE = `playproof ${ROOT}`;
const STATE = `${ROOT}?state`;
const NAMED_BY_CONTENT = /(^|\/)(runtime|app)-[0-9a-f]{12}\b/;

const isPage = (path) => path === "" || path.endsWith("/");
const keyOf = (path, version) => `${ROOT}${path}?${version}`;
const tableOf = (id) => `build-${id}.json`;

function pathOf(address) {
  const bare = address.replace(/[?#].*/, "");
  return bare.startsWith(ROOT) ? bare.slice(ROOT.length).replace(/(^|\/)index\.html$/, "$1") : null;
}

// The build that a page names, unless it is a replay's, or that of another site under this one.
async function buildNamedIn(response) {
  if (!response.ok || !response.headers.get("Content-Type")?.includes("html")) return null;
  const found = (await response.clone().text()).match(/src="([^"]*)" data-build="(\w+)"/);
  return found && new URL(found[1], response.url).href === `${ROOT}offline.js` ? found[2] : null;
}

async function isGenuine(response, { path, version }) {
  if (response.status !== 200) return false;
  // Some hosts add to a page's HTML, so a page is known by the build that it names.
  if (isPage(path)) return (await buildNamedIn(response)) === version;
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  const hex = Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0"));
  return hex.join("").startsWith(version);
}

const verified = new workbox.strategies.CacheFirst({
  cacheName: CACHE,
  matchOptions: { ignoreVary: true },
  plugins: [
    {
      // Workbox gives `params` to this hook alone.
      cacheKeyWillBeUsed: ({ params, state }) => {
        state.file = params;
        return keyOf(params.path, params.version);
      },
      fetchDidSucceed: async ({ request, response, state: { file } }) => {
        // These stream, for the progress bar and the compiler; no other build has their names.
        if (response.ok && NAMED_BY_CONTENT.test(file.path)) return response;
        if (await isGenuine(response, file)) return response;
        const fresh = await fetch(request, { cache: "reload" }); // The HTTP cache may be behind.
        if (await isGenuine(fresh, file)) return fresh;
        throw new Error(`the server no longer has this build's ${file.path}`);
      },
      cacheWillUpdate: async ({ response, state }) =>
        (await isGenuine(response, state.file)) ? response : null,
    },
  ],
});

// Promises of the response, and of the end of writing it to the cache.
function obtain(event, path, version) {
  const [response, done] = verified.handleAll({
    event,
    request: ROOT + path,
    params: { path, version },
  });
  done.catch(() => {}); // A full disk must not stop play.
  return [response, done];
}

const builds = new Map();

function buildOf(event, id) {
  if (!builds.has(id)) {
    const reading = obtain(event, tableOf(id), id)[0].then(async (response) => {
      const { hashes, pages } = await response.json();
      const versions = new Map(Object.entries(hashes)).set(tableOf(id), id);
      for (const page of Object.keys(pages)) versions.set(page, id);
      return { id, versions, pages: new Map(Object.entries(pages)) };
    });
    reading.catch(() => builds.delete(id));
    builds.set(id, reading);
  }
  return builds.get(id);
}

// The browser stops an idle worker, so this lives in the cache as well.
//   build: the one that opens offline.  pages: those that it has whole.
//   tabs: by client id, the build that each open page came from, and when it began to open.
let remembered;

function recall() {
  remembered ??= caches
    .match(STATE, { cacheName: CACHE })
    .then((saved) => saved.json())
    .catch(() => ({ build: null, pages: [], tabs: {} }));
  return remembered;
}

async function remember() {
  const [cache, state] = await Promise.all([caches.open(CACHE), recall()]);
  await cache.put(STATE, new Response(JSON.stringify(state)));
}

async function pin(clientId, build, since) {
  (await recall()).tabs[clientId] = { build, since };
  await remember().catch(() => {});
}
