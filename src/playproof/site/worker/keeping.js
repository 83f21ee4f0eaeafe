// Downloading the pages that have been visited, moving them to a new build, and clearing out.
const AT_ONCE = 4;
const OPENING_MS = 60000;
const CHECK_MS = 10000;

async function storedKeys() {
  const requests = await (await caches.open(CACHE)).keys();
  return new Set(requests.map((request) => request.url).filter((key) => key !== STATE));
}

// Says whether all of them are now in the cache.
async function download(event, build, paths) {
  const missing = async () => {
    const stored = await storedKeys();
    return [...new Set(paths)].filter(
      (path) => build.versions.has(path) && !stored.has(keyOf(path, build.versions.get(path))),
    );
  };
  const queue = await missing();
  if (!queue.length) return true;
  const work = async () => {
    while (queue.length) {
      const path = queue.shift();
      const [response] = await Promise.all(obtain(event, path, build.versions.get(path)));
      response.body?.cancel();
    }
  };
  await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
  return !(await missing()).length;
}

// All pages move together, since they share saves, and only once nothing is missing.
async function adopt(event, id, page) {
  const [state, build] = await Promise.all([recall(), buildOf(event, id)]);
  const pages = [...new Set([page, "", "children/", ...state.pages])].filter((each) => build.pages.has(each));
  const needed = pages.flatMap((each) => [each, ...build.pages.get(each)]);
  const usedBefore = [...(await storedKeys())].map(pathOf);
  if (await download(event, build, [tableOf(id), ...needed, ...usedBefore])) {
    Object.assign(state, { build: id, pages });
    await remember();
  }
}

async function sweep(event) {
  const state = await recall();
  const stored = await storedKeys();
  const open = new Set((await clients.matchAll({ includeUncontrolled: true })).map(({ id }) => id));
  for (const [id, { since }] of Object.entries(state.tabs)) {
    // The browser does not list a page that is still opening.
    if (!open.has(id) && Date.now() - since > OPENING_MS) delete state.tabs[id];
  }
  const live = new Set([state.build, ...Object.values(state.tabs).map((tab) => tab.build)]);
  for (const id of builds.keys()) if (!live.has(id)) builds.delete(id);
  for (const id of live) {
    if (!builds.has(id) && !stored.has(keyOf(tableOf(id), id))) continue;
    for (const [path, version] of (await buildOf(event, id)).versions) {
      stored.delete(keyOf(path, version));
    }
  }
  const cache = await caches.open(CACHE);
  await Promise.all([...stored].map((key) => cache.delete(key)));
  await remember();
}

function publishedBuild(page) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), CHECK_MS);
  const options = { cache: "no-cache", signal: patience.signal };
  return fetch(ROOT + page, options).then(buildNamedIn).catch(() => null);
}

// `used` is what the page fetched before this worker could see it, and `wanted` what it will need
// offline besides its own files. Any step may fail for want of the network; the page asks again later.
async function keep(event, page, own, used, wanted) {
  const state = await recall();
  const fetchAll = (id, addresses) =>
    buildOf(event, id)
      .then((build) => download(event, build, addresses.map(pathOf)))
      .catch(console.warn);
  await fetchAll(own, [...used, ...wanted]);
  const published = await publishedBuild(page);
  await adopt(event, published ?? state.build ?? own, page).catch(console.warn);
  const isCurrent = published !== null && published === state.build;
  if (isCurrent) await sweep(event).catch(console.warn);
  const { pages } = state;
  const isKept = pages.includes(page) && (await fetchAll(state.build, wanted)) === true;
  return { pages, isKept, wanted: wanted.length, isOutdated: isCurrent && published !== own };
}
