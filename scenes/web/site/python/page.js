// The page's side of running Python. The other half is game/python/worker_js.go.
//
// The page downloads Pyodide and hands it to a sandboxed frame, which makes a worker for each Python.
// The frame and its workers have no origin and may load nothing: see frame.html.

import { isOutdated, keepPython, keptPython } from "../kept.js";

const PACKAGE_BYTES = 6.5e6; // for a host that does not say

class NotOnSite extends Error {}

// download fetches a file of our own folder, and reports how much of it has come.
async function download(name, onProgress = () => {}) {
	const reply = await fetch(new URL(name, import.meta.url));
	if (reply.status === 404) {
		throw (await isOutdated()) ? new Error("the site has a new release, so reload the page") : new NotOnSite();
	}
	if (!reply.ok) throw new Error(`${name}: ${reply.status} ${reply.statusText}`);

	const size = Number(reply.headers.get("Content-Length")) || PACKAGE_BYTES;
	let received = 0;
	const counting = new TransformStream({
		transform(chunk, out) {
			received += chunk.length;
			onProgress(Math.min(received / size, 1));
			out.enqueue(chunk);
		},
	});
	return new Response(reply.body.pipeThrough(counting)).blob();
}

// unpack reads an npm package, which is a gzipped tar, into a Map from names to files.
async function unpack(packed) {
	const BLOCK = 512;
	const tar = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
	const field = (at, length) => new TextDecoder().decode(new Uint8Array(tar, at, length)).split("\0")[0];

	const files = new Map();
	for (let at = 0; at < tar.byteLength && field(at, 100) !== ""; ) {
		const name = field(at, 100).replace("package/", "");
		const size = parseInt(field(at + 124, 12), 8);
		files.set(name, new Uint8Array(tar, at + BLOCK, size));
		at += BLOCK + Math.ceil(size / BLOCK) * BLOCK;
	}
	return files;
}

// getPyodide returns Pyodide's files. It keeps a download once that has proved to be whole.
async function getPyodide(onProgress) {
	const fromCache = await keptPython().then(unpack).catch(() => null);
	if (fromCache) return fromCache;

	const packed = await download("pyodide.data", onProgress);
	const files = await unpack(packed);
	await keepPython(packed);
	return files;
}

// A Preparation downloads Python and starts it. It sends "change" whenever one of its fields changes.
class Preparation extends EventTarget {
	downloaded = 0; // from 0 to 1
	outcome = null; // {absent}, {notDownloaded} or {notStarted}; or if it is ready, the probe's {notRefused}
	frame = null;

	constructor(bridge, limits) {
		super();
		this.run(bridge, limits).then(outcome => this.change({ outcome }));
	}

	get failed() {
		return this.outcome !== null && !this.outcome.notRefused;
	}

	change(fields) {
		Object.assign(this, fields);
		this.dispatchEvent(new Event("change"));
	}

	async run(bridge, limits) {
		let parts;
		try {
			const [pyodide, frame, worker] = await Promise.all([
				getPyodide(downloaded => this.change({ downloaded })),
				download("frame.html").then(file => file.text()),
				download("worker.js").then(file => file.text()),
			]);
			parts = { pyodide, frame, worker };
		} catch (error) {
			return error instanceof NotOnSite ? { absent: true } : { notDownloaded: error.message || error.name };
		}
		this.change({ downloaded: 1 });

		await this.openFrame(parts.frame);
		const port = this.ask({ prepare: { ...parts, bridge, limits, decoy: import.meta.url } });
		const { data: outcome } = await new Promise(resolve => (port.onmessage = resolve));
		port.close();
		if (outcome.notStarted) this.frame.remove();
		return outcome;
	}

	openFrame(html) {
		this.frame = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc: html });
		this.frame.setAttribute("sandbox", "allow-scripts");
		const loaded = new Promise(resolve => (this.frame.onload = resolve));
		document.body.append(this.frame);
		return loaded;
	}

	// ask sends the frame a message, and returns the port on which the answers will come.
	ask(message) {
		const channel = new MessageChannel();
		this.frame.contentWindow.postMessage(message, "*", [channel.port2]);
		return channel.port1;
	}
}

let preparation = null;
let started = 0;

// tidy gives a worker's report the types that Go expects, since the user's code may have forged it.
function tidy(report) {
	const text = value => (typeof value === "string" ? value : "");
	return {
		alive: report?.alive === true,
		line: text(report?.line),
		ending: text(report?.ending),
		cause: text(report?.cause).slice(0, 200),
		status: Number.isInteger(report?.status) ? report.status : 0,
	};
}

globalThis.python = {
	// prepare returns the page's Preparation. It begins one if there is none, or if the last has failed.
	prepare(bridge, limits) {
		if (preparation === null || preparation.failed) preparation = new Preparation(bridge, limits);
		return preparation;
	},

	// start runs the bridge on some files in a new worker, whose reports go to hear.
	start(files, hear) {
		const id = ++started;
		const port = preparation.ask({ start: id, files });
		port.onmessage = event => hear(tidy(event.data));
		return {
			send: lines => port.postMessage(lines),
			stop() {
				port.onmessage = null;
				port.close();
				preparation.ask({ stop: id }).close();
			},
		};
	},
};
