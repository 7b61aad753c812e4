// Keeps the user's work in localStorage. Each function gives {text}, {full} or {error}.
//
// A browser has one localStorage for a whole host, so each copy of the site puts its folder in the name.
const folder = new URL(".", location).pathname.replace(/%7E/gi, "~"); // as in /~prof/, which links spell both ways
export const settingsName = `searchlab ${folder}settings.json`;

// The first release had this one name for every copy. A copy starts from it, and leaves it for the others.
const SHARED_NAME = "searchlab/settings.json";

const isInherited = name => name === settingsName && localStorage.getItem(name) === null;

function useStore(use) {
	try {
		return { text: use() };
	} catch (error) {
		const isFull = error.name === "QuotaExceededError";
		return isFull ? { full: true } : { error: "the browser blocks this site's store" };
	}
}

export const load = name => useStore(() => localStorage.getItem(isInherited(name) ? SHARED_NAME : name));

export const keep = (name, text) => useStore(() => {
	try {
		localStorage.setItem(name, text);
	} catch (error) {
		if (name !== settingsName || !keepInPlaceOfShared(text)) throw error;
	}
});

// keepInPlaceOfShared takes room from the first release's settings, and tells whether that was enough.
// Their tabs' work goes first, so that other copies can still inherit the stars and the deck.
function keepInPlaceOfShared(text) {
	const shared = localStorage.getItem(SHARED_NAME);
	if (shared === null) return false;

	const ways = [() => localStorage.setItem(SHARED_NAME, JSON.stringify({ ...JSON.parse(shared), work: {} }))];
	if (isInherited(settingsName)) ways.push(() => localStorage.removeItem(SHARED_NAME));
	for (const makeRoom of ways) {
		try {
			makeRoom();
			localStorage.setItem(settingsName, text);
			return true;
		} catch {
			localStorage.setItem(SHARED_NAME, shared);
		}
	}
	return false;
}
