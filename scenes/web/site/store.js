// Keeps the user's work in localStorage. Each function gives {text}, {full} or {error}.
//
// A browser has one localStorage for a whole host, so each copy of the site puts its folder in the name.
export const settingsName = `searchlab ${new URL(".", location).pathname}settings.json`;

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
		if (!isInherited(name) || localStorage.getItem(SHARED_NAME) === null) throw error;
		keepInPlaceOfShared(text);
	}
});

// keepInPlaceOfShared is for inherited work that is too large to be stored twice.
function keepInPlaceOfShared(text) {
	const shared = localStorage.getItem(SHARED_NAME);
	localStorage.removeItem(SHARED_NAME);
	try {
		localStorage.setItem(settingsName, text);
	} catch (error) {
		localStorage.setItem(SHARED_NAME, shared);
		throw error;
	}
}
