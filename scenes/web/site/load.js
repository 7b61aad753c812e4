// Gets the app from the browser's cache, or else from the host.
import { asWasm, keptApp } from "./kept.js";
import { Unpacker } from "./lzma.js";

const PACKED_BYTES = 5e6; // for a host that does not say
const PIECE = 32_768; // packed bytes, which take a few milliseconds to unpack

// unpacking gives the app piece by piece, so that the browser compiles it while the rest is still coming.
function unpacking(unpacker, pause, onRead) {
	return new TransformStream({
		async transform(chunk, out) {
			for (let at = 0; at < chunk.length; at += PIECE) {
				const piece = chunk.subarray(at, at + PIECE);
				out.enqueue(unpacker.add(piece).slice());
				onRead(piece.length);
				await pause();
			}
		},
		flush: out => out.enqueue(unpacker.finish().slice()),
	});
}

// loadApp returns an instance of the app, and its code if that had to be downloaded.
// pause lets the browser have a turn, and onProgress hears a number from 0 to 1.
export async function loadApp(imports, pause, onProgress) {
	const kept = await keptApp();
	const fromCache = kept && await WebAssembly.instantiateStreaming(kept, imports).catch(() => null);
	if (fromCache) return { instance: fromCache.instance, code: null };

	// A browser's ordinary cache may hold a copy that was cut short, so the host is asked whether it is right.
	const reply = await fetch(new URL("searchlab.data", import.meta.url), { cache: "no-cache" });
	if (!reply.ok) throw new Error(`searchlab.data: ${reply.status} ${reply.statusText}`);

	const size = Number(reply.headers.get("Content-Length")) || PACKED_BYTES;
	let read = 0;
	const unpacker = new Unpacker();
	const code = reply.body.pipeThrough(unpacking(unpacker, pause, bytes => {
		read += bytes;
		onProgress(Math.min(read / size, 1));
	}));
	try {
		const { instance } = await WebAssembly.instantiateStreaming(asWasm(code), imports);
		return { instance, code: unpacker.output };
	} catch (error) {
		const isWhole = unpacker.written === unpacker.output?.length;
		if (isWhole || error instanceof WebAssembly.CompileError) throw error;
		throw new Error("the download was damaged or cut short"); // browsers do not pass on a stream's reason
	}
}
