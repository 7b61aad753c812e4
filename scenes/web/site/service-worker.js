// Answers for the site from what kept.js has stored, so that it needs no download and works offline.
// It stores nothing itself, and leaves alone all that is not the site's own, such as a copy in a folder below.
"use strict";

const site = new URL(".", location).href;
const PATIENCE = 3000; // milliseconds for the host to send the page

const kept = address => caches.match(address, { cacheName: `searchlab ${site}` }).catch(() => undefined);

// The page names its release, so the host is asked first. The kept one is of a release that is kept whole.
async function newestPage(request) {
	const fresh = fetch(request, { cache: "no-cache" });
	const old = await kept(site);
	if (!old) return fresh;

	const tooLate = new Promise(resolve => setTimeout(resolve, PATIENCE, old));
	return Promise.race([fresh.then(reply => (reply.status >= 500 ? old : reply), () => old), tooLate]);
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", event => event.waitUntil(clients.claim()));
addEventListener("fetch", event => {
	const { request } = event;
	const name = request.url.startsWith(site) ? request.url.slice(site.length).split(/[?#]/)[0] : null;

	if (request.mode === "navigate" && (name === "" || name === "index.html")) {
		event.respondWith(newestPage(request));
	} else if (/^app-[0-9a-f]{12}\//.test(name)) { // a release's files never change
		event.respondWith(kept(request.url).then(reply => reply ?? fetch(request)));
	}
});
