// What the app asks of the page. The other half is scenes/internal/host/page_js.go.
import { cache } from "./cache.js";
import { drop, framed, input, keyboard, press } from "./input.js";
import { keep, load, settingsName } from "./store.js";

// Go reads files through globalThis.fs. Ours holds the last to be picked or dropped, so they are read as on a desktop.
let files = new Map();
const opened = new Map(); // by descriptor: a file, and how far it has been read
let lastDescriptor = 2;
const missing = Object.assign(new Error("no such file"), { code: "ENOENT" });
const zeros = Object.fromEntries("dev ino nlink uid gid rdev blksize blocks atimeMs ctimeMs".split(" ").map(name => [name, 0]));
const describe = file => ({ ...zeros, mode: 0o100444, size: file.size, mtimeMs: file.lastModified, isDirectory: () => false });
Object.assign(globalThis.fs, {
	stat: (path, done) => files.has(path) ? done(null, describe(files.get(path))) : done(missing),
	fstat: (descriptor, done) => opened.has(descriptor) ? done(null, describe(opened.get(descriptor).file)) : done(missing),
	open(path, _flags, _mode, done) {
		if (!files.has(path)) return done(missing);
		opened.set(++lastDescriptor, { file: files.get(path), readTo: 0 });
		done(null, lastDescriptor);
	},
	close: (descriptor, done) => (opened.delete(descriptor), done(null)),
	read(descriptor, buffer, offset, length, _position, done) {
		const reading = opened.get(descriptor);
		reading.file.slice(reading.readTo, reading.readTo + length).arrayBuffer().then(part => {
			buffer.set(new Uint8Array(part), offset);
			reading.readTo += part.byteLength;
			done(null, part.byteLength);
		}, () => done({ code: "EIO" }));
	},
});

function open(brought) {
	if (brought.length === 0) return;
	files = new Map([...brought].map(file => [file.name, file]));
	drop(...files.keys());
}

let chooser = null; // kept while it is open, or a phone may collect it
let pasted = null;

addEventListener("dragover", event => event.preventDefault());
addEventListener("drop", event => (event.preventDefault(), open(event.dataTransfer.files)));
addEventListener("hashchange", () => location.hash && drop(host.link()));
addEventListener("paste", event => {
	if (event.target instanceof HTMLTextAreaElement) return;
	if (event.clipboardData.files.length > 0 && !event.clipboardData.getData("text")) return open(event.clipboardData.files);
	pasted = event.clipboardData.getData("text");
	press({ Code: "V", Ctrl: true });
});
document.addEventListener("visibilitychange", () => document.hidden && host.onLeave());
addEventListener("pagehide", () => host.onLeave()); // Safari may send only this as it closes a page
addEventListener("beforeunload", event => host.hasUnsaved() && event.preventDefault());

async function useClipboard(use, advice) {
	try {
		return { text: await use(navigator.clipboard) };
	} catch {
		return { error: isSecureContext ? advice : "a browser lends its clipboard only to a site on https" };
	}
}

export const host = {
	input, keyboard, framed, cache, settingsName, load, keep,
	mac: navigator.platform.startsWith("Mac"),
	address: location.href.split("#")[0],
	onLeave() {},
	hasUnsaved: () => false,

	// link takes the scene out of the address, so that a reload keeps what the visitor has done since. A figure keeps it.
	link() {
		const link = location.hash ? location.href : "";
		if (!framed && link) history.replaceState(null, "", host.address);
		return link;
	},

	notePresenting: presenting => framed || history.replaceState({ presenting }, ""),
	wasPresenting: () => history.state?.presenting === true,

	pick() {
		chooser = Object.assign(document.createElement("input"), { type: "file", multiple: true, onchange: event => open(event.target.files) });
		chooser.click();
	},

	download(name, bytes) {
		const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
		Object.assign(document.createElement("a"), { href, download: name }).click();
		setTimeout(() => URL.revokeObjectURL(href), 60_000);
	},

	copy: text => useClipboard(clipboard => clipboard.writeText(text), "the browser would not lend its clipboard"),

	async paste() {
		const text = pasted;
		pasted = null;
		return text === null ? useClipboard(clipboard => clipboard.readText(), "the browser would not lend its clipboard; paste with the keyboard") : { text };
	},

	// pause is kept once the browser has had a turn. A timer would be slowed to 4 ms, or in a hidden tab to a second.
	pause: () => new Promise(resolve => {
		const channel = new MessageChannel();
		channel.port1.onmessage = () => (channel.port1.close(), resolve(null));
		channel.port2.postMessage(null);
	}),
};
