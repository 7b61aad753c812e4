// Runs one Python, with the bridge in it. The other half is searchlab_bridge/in_browser.py.
// Its first message is frame.html's kit. The second is a program's files, with a port to the page.
"use strict";

const OURS = "/searchlab", CODE = "/code", HOME = "/home/scratch";

// WebKit does not refuse a cache to a frame with no origin. It gives it one of its own, which is not the page's,
// but in which one program might leave something for the next. A worker made from here would have that too.
for (let scope = self; scope !== null; scope = Object.getPrototypeOf(scope)) {
	delete scope.caches;
	delete scope.Worker;
}

// Pyodide tries this function as it starts. The frame's policy would refuse that, and log an error.
self.importScripts = undefined;

// startPyodide starts Python from the kit, since nothing can be fetched here.
async function startPyodide(kit) {
	const load = script => import(URL.createObjectURL(script));
	const [{ loadPyodide }, glue] = await Promise.all([load(kit.loader), load(kit.glue)]);

	// Pyodide takes its library and its compiled code only through these two functions.
	const real = { fetch, instantiateStreaming: WebAssembly.instantiateStreaming };
	self.fetch = async () => ({ ok: true, arrayBuffer: async () => kit.library.buffer });
	const broken = new Promise((_, reject) => {
		WebAssembly.instantiateStreaming = async (_, imports) => ({
			module: kit.compiled,
			instance: await WebAssembly.instantiate(kit.compiled, imports).catch(reject),
		});
	});

	const loading = loadPyodide({
		indexURL: "file:///pyodide/",
		createPyodideModule: glue.default,
		lockFileContents: kit.packages,
		env: { HOME, PYTHONHASHSEED: "0" }, // sets keep their order from run to run
		stdin: () => null,
		stdout() {},
		stderr() {},
		_makeSnapshot: !kit.snapshot,
		_loadSnapshot: kit.snapshot,
	});
	const pyodide = await Promise.race([loading, broken]);
	self.fetch = real.fetch;
	WebAssembly.instantiateStreaming = real.instantiateStreaming;

	writeFiles(pyodide.FS, OURS, kit.bridge);
	return pyodide;
}

function writeFiles(FS, folder, files) {
	FS.mkdirTree(folder);
	for (const [name, bytes] of files) {
		const path = `${folder}/${name}`;
		FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
		FS.writeFile(path, bytes);
	}
}

// probe tries to reach the page's store, and a script of our own site. It lists what it was not refused.
async function probe(decoy) {
	const attempts = {
		"open the page's database": () => indexedDB.databases(),
		"open the page's cache": () => caches.keys(),
		"use the network": () => fetch(decoy, { mode: "no-cors" }),
	};
	const notRefused = [];
	for (const [name, attempt] of Object.entries(attempts)) {
		try {
			await attempt();
			notRefused.push(name);
		} catch {
			// It was refused, as it should be.
		}
	}
	return notRefused;
}

async function takeSnapshot(kit) {
	const pyodide = await startPyodide(kit);
	pyodide.runPython(`import sys; sys.path.insert(0, "${OURS}"); import searchlab_bridge.in_browser`);
	return { snapshot: pyodide.makeMemorySnapshot(), notRefused: await probe(kit.decoy) };
}

// limitMemory makes Python raise MemoryError when it would pass some bytes.
function limitMemory(most) {
	const PAGE = 65536;
	const grow = WebAssembly.Memory.prototype.grow;
	WebAssembly.Memory.prototype.grow = function (pages) {
		if (this.buffer.byteLength + pages * PAGE > most) throw new RangeError("out of memory");
		return grow.call(this, pages);
	};
}

// limitFiles makes a write fail past the limits, since files here are kept in memory too.
function limitFiles({ FS, ERRNO_CODES }, limits) {
	const write = FS.write;
	let written = 0;
	FS.write = (stream, buffer, offset, length, ...rest) => {
		written += length;
		const tooMuch = stream.position + length > limits.file || written > limits.written;
		if (tooMuch && FS.isFile(stream.node.mode)) throw new FS.ErrnoError(ERRNO_CODES.EFBIG);
		return write(stream, buffer, offset, length, ...rest);
	};
}

// freeInLoops keeps the freeing of a long chain, such as nodes and their parents, from overflowing the stack.
// Python has a guard of its own, but that cannot see the browser's stack, which is full after 2,000 nodes.
// So past some depth, an object waits until those above it have been freed.
function freeInLoops(pyodide) {
	const DEEPEST = 50;
	const DEALLOC_SLOT = 52; // Py_tp_dealloc, in Python's C API
	const python = pyodide._module;
	const waiting = [];
	let depth = 0;

	const guarded = free => object => {
		if (depth >= DEEPEST && python._PyObject_IS_GC(object)) {
			python._PyObject_GC_UnTrack(object);
			waiting.push([free, object]);
			return;
		}
		depth++;
		free(object);
		while (depth === 1 && waiting.length > 0) {
			const [freeNext, next] = waiting.pop();
			freeNext(next);
		}
		depth--;
	};

	// The objects of every class share one function that frees them.
	for (const type of ["type('Any', (), {})", "tuple", "list"]) {
		const slot = python._PyType_GetSlot(pyodide.runPython(`id(kept := ${type})`), DEALLOC_SLOT);
		const replacement = python.addFunction(guarded(python.wasmTable.get(slot)), "vp");
		python.wasmTable.set(slot, python.wasmTable.get(replacement));
	}
}

// A Clock stands in for processor time, which a browser does not tell. It runs only while Python does.
//
// Python reads it every few microseconds. One long gap among short ones is most likely the turn of another
// program, so it counts for little. Long gaps in a row are the code's own slow built-in calls.
class Clock {
	static USUAL_GAP = 0.001; // seconds, by which a gap may pass the one before it and still count in full
	static LONGEST_GAP = 1; // past which the computer may have been asleep
	static LEAST_SHARE = 0.1; // of a gap that counts, so that every endless loop is stopped

	#seconds = 0;
	#lastReading = 0;
	#lastGap = 0;

	resume() {
		this.#lastReading = performance.now();
	}

	read() {
		const now = performance.now();
		const gap = Math.min((now - this.#lastReading) / 1000, Clock.LONGEST_GAP);
		const believable = Math.min(gap, this.#lastGap + Clock.USUAL_GAP);
		this.#seconds += Math.max(believable, gap * Clock.LEAST_SHARE);
		this.#lastReading = now;
		this.#lastGap = gap;
		return this.#seconds;
	}

	get lastReading() {
		return this.#lastReading;
	}
}

// A Conversation carries lines between the page and the bridge. Each message from the page gets one report.
class Conversation {
	static SIGNAL_GAP = 100; // milliseconds
	#port;
	#clock = new Clock();
	#waiting = []; // the lines that the bridge has not read yet
	#latest = ""; // what it has written since it last read one
	#refusal = ""; // why a read got no line

	constructor(port) {
		this.#port = port;
	}

	// start runs the bridge, and from then on gives it what the page sends.
	start(pyodide) {
		const worker = {
			read: () => this.#read(),
			write: line => void (this.#latest = line),
			clock: () => this.#clock.read(),
			signal_often: number => pyodide.setInterruptBuffer(this.#signals(number)),
		};
		let answer;
		this.#report(() => (answer = pyodide.pyimport("searchlab_bridge.in_browser").start(worker, CODE)));

		this.#port.onmessage = ({ data: lines }) => this.#report(() => {
			this.#waiting = lines.reverse();
			while (this.#waiting.length > 0) {
				const request = this.#read(true);
				if (this.#refusal) return;
				answer(request);
			}
		});
	}

	// read returns the next line, or "" if there is none that answers what the bridge has just written.
	#read(isRequest = false) {
		const next = this.#waiting.pop();
		if (!next) {
			this.#refusal = "starved";
			return "";
		}

		const fits = next.askedBy === (isRequest ? undefined : this.#latest);
		this.#latest = "";
		if (!fits) this.#refusal = "differed";
		return fits ? next.line : "";
	}

	// report does some work in Python, and tells the page the last line, and whether Python has ended.
	#report(work) {
		let end = {};
		this.#clock.resume();
		try {
			work();
			this.#clock.read();
		} catch (error) {
			end = describeEnd(error);
		}
		this.#port.postMessage({ ...end, ending: this.#refusal || end.ending, line: this.#latest });
	}

	// signals makes what Python looks at, after every few instructions, to learn of a signal.
	// It is meant to be memory shared with the page, but a plain web host does not allow that.
	#signals(number) {
		let next = 0;
		const poll = () => {
			this.#clock.read();
			if (this.#clock.lastReading < next) return 0;
			next = this.#clock.lastReading + Conversation.SIGNAL_GAP;
			this.#port.postMessage({ alive: true });
			return number;
		};
		return Object.defineProperty({}, 0, { get: poll, set() {} });
	}
}

function describeEnd(error) {
	if (Number.isInteger(error?.status)) return { ending: "exit", status: error.status };

	const tooDeep = error instanceof RangeError || error?.name === "InternalError"; // the second is Firefox's
	return { ending: tooDeep ? "overflow" : "broken", cause: String(error) };
}

async function serve(starting, kit, files, port) {
	try {
		const pyodide = await starting;
		writeFiles(pyodide.FS, CODE, files);
		freeInLoops(pyodide);
		limitMemory(kit.limits.memory);
		limitFiles(pyodide, kit.limits);
		new Conversation(port).start(pyodide);
	} catch (error) {
		port.postMessage({ ending: "broken", cause: String(error) });
	}
}

onmessage = ({ data: kit }) => {
	if (!kit.snapshot) {
		takeSnapshot(kit).then(postMessage, error => postMessage({ error: String(error) }));
		return;
	}

	const starting = startPyodide(kit);
	onmessage = ({ data: files, ports: [port] }) => serve(starting, kit, files, port);
};
