// Keeps what is too large for localStorage and can be worked out again. The other half is scenes/internal/host/cache_js.go.
import { framed } from "./input.js";

const storeName = "tables";

function openDatabase() {
	return new Promise((resolve, reject) => {
		const request = indexedDB.open("searchlab-cache", 1);
		request.onupgradeneeded = () => request.result.createObjectStore(storeName);
		request.onsuccess = () => resolve(request.result);
		request.onerror = () => reject(request.error);
	});
}

// transact makes one request of the store, and gives its result once that is safely done.
async function transact(mode, ask) {
	const database = await openDatabase();
	try {
		return await new Promise((resolve, reject) => {
			const transaction = database.transaction(storeName, mode);
			const request = ask(transaction.objectStore(storeName));
			transaction.oncomplete = () => resolve(request.result);
			transaction.onabort = () => reject(transaction.error);
		});
	} finally {
		database.close();
	}
}

// Neither of these fails: a store that is blocked or full only means that the work is done again.
export const cache = {
	async load(name) {
		try {
			const blob = await transact("readonly", store => store.get(name));
			return blob ? new Uint8Array(await blob.arrayBuffer()) : null;
		} catch {
			return null;
		}
	},

	async keep(name, bytes) {
		if (framed) return; // a figure in another page keeps nothing
		try {
			await transact("readwrite", store => store.put(new Blob([bytes]), name));
		} catch {}
	},
};
