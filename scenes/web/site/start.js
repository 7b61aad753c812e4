// Loads the app, and says how that is going.
import { host } from "./host.js";
import { keepSite } from "./kept.js";
import { loadApp } from "./load.js";
import "./python/page.js";

const news = document.querySelector("#news");
const progress = news.querySelector("progress");

function say(text) {
	news.hidden = false;
	progress.hidden = true;
	news.querySelector("p").textContent = text;
}

function showProgress(done) {
	progress.value = done;
	news.style.setProperty("--done", done);
}

// Ebitengine reads the pixel ratio once. These keep its canvas sharp when the page is zoomed, or moves to another screen.
function followThePixelRatio() {
	const first = devicePixelRatio;
	for (const side of ["Width", "Height"]) {
		const get = () => (Math.round(document.body.getBoundingClientRect()[side.toLowerCase()] * devicePixelRatio) + 1e-6) / first;
		Object.defineProperty(document.body, "client" + side, { get });
	}
	const watch = last => {
		if (devicePixelRatio !== last) dispatchEvent(new Event("resize"));
		requestAnimationFrame(watch.bind(null, devicePixelRatio));
	};
	watch(first);
}

async function start() {
	if (!document.createElement("canvas").getContext("webgl2")) {
		return say("It needs WebGL 2, which this browser lacks or has turned off. Turn on hardware acceleration, try another browser, or use the desktop app.");
	}
	const go = new Go();
	const { instance, code } = await loadApp(go.importObject, host.pause, showProgress);
	followThePixelRatio();
	// The whole page goes full screen, with its typing bar; a phone or a frame may refuse.
	HTMLCanvasElement.prototype.requestFullscreen = () => document.documentElement.requestFullscreen?.().catch(() => {});
	globalThis.host = host;
	const running = go.run(instance);
	news.hidden = true;
	if (!host.framed) keepSite(code); // a figure in another page keeps nothing
	await running;
	say("It has stopped. Reload the page to go on from your saved work.");
}

start().catch(error => say(`It could not be loaded: ${error.message}. Reload the page to try again.`));
