// Keeps the site in the browser's cache, for service-worker.js. The user's work is not there.
//
// Each release has a folder of its own, which only index.html names. So no page can mix two releases' files.
import { pageFiles, pyodideVersion } from "./release.js";

const release = new URL(".", import.meta.url).href;
const site = new URL("..", release).href;
const RELEASE_FOLDER = /app-[0-9a-f]{12}\//;

const APP = release + "searchlab.wasm"; // unpacked, so that a later visit does not wait for that
const PYTHON = `${site}pyodide-${pyodideVersion}`; // it serves every release that has this version

// The page holds a lock on each, so that a newer release in another tab does not clear them away.
for (const name of [release, PYTHON]) {
	navigator.locks?.request(name, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
}

// withCache gives undefined if there is no cache, or no room in it. The site then works as it does online.
async function withCache(use) {
	try {
		return await use(await caches.open(`searchlab ${site}`));
	} catch {
		return undefined;
	}
}

export const keptApp = () => withCache(cache => cache.match(APP));
export const keptPython = () => withCache(async cache => (await cache.match(PYTHON))?.blob());
export const keepPython = packed => withCache(cache => cache.put(PYTHON, new Response(packed)));

const ofType = (body, type) => new Response(body, { headers: { "Content-Type": type } });
export const asWasm = code => ofType(code, "application/wasm");

const releaseOf = page => site + page.match(RELEASE_FOLDER)?.[0];

// hostsPage returns the text of the page that the host has now, or "".
async function hostsPage() {
	const reply = await fetch(location.pathname, { cache: "no-cache" });
	return reply.ok ? reply.text() : "";
}

// isOutdated reports whether the host has had another release since this page was loaded.
export async function isOutdated() {
	const page = await hostsPage().catch(() => "");
	return RELEASE_FOLDER.test(page) && releaseOf(page) !== release;
}

// keepSite makes this release the one that opens offline. code is the app, or null if that is kept already.
export const keepSite = code => withCache(async cache => {
	await navigator.serviceWorker.register(site + "service-worker.js");
	if (code) await cache.put(APP, asWasm(code));

	const keptPage = await cache.match(site);
	if (!keptPage || releaseOf(await keptPage.text()) !== release) {
		await cache.addAll(pageFiles.map(name => release + name));
		const page = await hostsPage();
		if (releaseOf(page) !== release) return;
		await cache.put(site, ofType(page, "text/html")); // last, when all that it needs is there
	}
	await clearUnused(cache);
});

async function clearUnused(cache) {
	const { held } = await navigator.locks.query();
	const used = [release, PYTHON, ...held.map(lock => lock.name).filter(name => name.startsWith(site))];
	for (const { url } of await cache.keys()) {
		if (url !== site && !used.some(name => url.startsWith(name))) await cache.delete(url);
	}
}
