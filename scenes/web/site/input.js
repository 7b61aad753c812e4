// Gathers what the user does, in the shape of Go's ui.Input.

const noNews = () => ({ Pressed: [false, false, false], Scroll: { X: 0, Y: 0 }, Strokes: [], Dropped: [], Retyped: null });
const now = { Pointer: { X: -1, Y: -1 }, Down: [false, false, false], ...noNews() };
const fingers = new Map();
const waiting = [];
const bar = document.querySelector("textarea");
let touched = false;
let wasSelected = false;

export const framed = window !== top;

// cut ends one frame's input, so that a slow frame never runs a press and its release together.
function cut(news = {}) {
	waiting.push(JSON.stringify({ ...now, Fingers: [...fingers.values()], ...news }));
	Object.assign(now, noNews());
}

export function input() {
	if (waiting.length === 0) cut();
	return waiting.shift();
}

export const drop = (...names) => cut({ Dropped: names });
export const press = stroke => cut({ Strokes: [stroke] });

// keyboard shows a real text box over the app, since only that brings up a phone's keyboard.
// The box selects its text when the app does, as after a wrong answer. It does so once, so a tap can place the cursor.
export function keyboard(text, typing, lines, selected) {
	if (waiting.length > 0) return; // the app has not yet heard all that was typed
	const opening = bar.hidden;
	bar.hidden = !(typing && touched);
	if (bar.hidden) return;

	const newlySelected = selected && !wasSelected;
	wasSelected = selected;
	if (opening || newlySelected || bar.value !== text) {
		Object.assign(bar, { value: text, rows: lines ? 5 : 1 });
		bar.focus();
		bar.select();
	}
}

bar.addEventListener("input", () => cut({ Retyped: bar.value }));

function pointer(event) {
	if (event.target === bar) return;
	const at = { X: event.clientX * devicePixelRatio, Y: event.clientY * devicePixelRatio };
	if (event.type === "pointerdown") {
		touched = event.pointerType !== "mouse";
		document.body.setPointerCapture(event.pointerId);
		if (bar.hidden) window.focus();
	}
	if (event.pointerType === "mouse") {
		const down = [1, 2, 4].map(bit => (event.buttons & bit) !== 0), was = now.Down;
		Object.assign(now, { Pointer: at, Down: down, Control: event.ctrlKey });
		if (String(down) !== String(was)) cut({ Pressed: down.map((held, b) => held && !was[b]) });
	} else if (event.type === "pointerdown") {
		fingers.set(event.pointerId, at);
		cut();
	} else if (event.type === "pointermove" && fingers.has(event.pointerId)) {
		fingers.set(event.pointerId, at);
	} else if (fingers.has(event.pointerId)) {
		const last = fingers.get(event.pointerId);
		cut(event.type === "pointercancel" ? { Fingers: [last, last] } : {}); // two fingers never tap
		fingers.delete(event.pointerId);
		cut();
	}
}

for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) addEventListener(type, pointer);
for (const type of ["mousedown", "contextmenu"]) addEventListener(type, event => event.target === bar || event.preventDefault());

addEventListener("wheel", event => {
	if (framed && !event.ctrlKey && !event.metaKey) return; // the notes around a figure must still scroll
	event.preventDefault();
	const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 33;
	now.Scroll = { X: now.Scroll.X - event.deltaX * pixels, Y: now.Scroll.Y - event.deltaY * pixels };
	Object.assign(now, { Control: event.ctrlKey, Command: event.metaKey });
}, { passive: false });

addEventListener("keydown", event => {
	event.stopPropagation();
	const Ctrl = (event.ctrlKey || event.metaKey) && !event.altKey, types = [...event.key].length === 1;
	// The browser keeps its address bar, reload and tools, and Ctrl+V, from which it makes a paste event.
	const theBrowsers = Ctrl ? "LRIJV".includes(String.fromCharCode(event.keyCode)) : event.code === "F12" || event.altKey && !types;
	if (theBrowsers || event.target === bar && !(event.key === "Enter" && bar.rows === 1)) return;
	event.preventDefault();
	if (!event.repeat || waiting.length === 0) {
		press({ Code: event.code.replace("Key", "") || event.key, Letter: types ? event.key.toLowerCase() : "", Typed: types && !Ctrl ? event.key : "", Ctrl, Shift: event.shiftKey });
	}
}, { capture: true });

// Esc leaves full screen without the page hearing of the key.
document.addEventListener("fullscreenchange", () => document.fullscreenElement || press({ Code: "Escape" }));

if (framed) document.documentElement.style.touchAction = document.body.style.touchAction = "pan-y";
