// Shows the offline page when the server cannot be reached, and the notices that it pushes.
// The client itself is never kept here, so it is never stale.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const CACHE = "offline";
const OFFLINE = "/static/app/offline";
const OFFLINE_FILES = ["html", "css", "js"].map((kind) => `${OFFLINE}.${kind}`);
/** What a proxy answers while the server behind it is down. */
const SERVER_DOWN = [502, 503, 504];

async function keepOfflinePage() {
  await (await caches.open(CACHE)).addAll(OFFLINE_FILES);
}

/** @param {FetchEvent} event */
async function pageOrOfflinePage(event) {
  const response = await fetch(event.request).catch(() => Response.error());
  if (response.type === "error" || SERVER_DOWN.includes(response.status)) {
    return (await caches.match(`${OFFLINE}.html`)) ?? response;
  }
  event.waitUntil(keepOfflinePage().catch(() => {})); // a new release may have changed it
  return response;
}

/** Goes to a window that shows the address already, or else opens one. @param {string} path */
async function goTo(path) {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const showing = windows.find(({ url }) => new URL(url).pathname === path);
  await (showing ? showing.focus() : worker.clients.openWindow(path));
}

worker.addEventListener("install", (event) => {
  event.waitUntil(keepOfflinePage().then(() => worker.skipWaiting()));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate") event.respondWith(pageOrOfflinePage(event));
  else if (OFFLINE_FILES.includes(new URL(request.url).pathname)) {
    event.respondWith(caches.match(request).then((kept) => kept ?? fetch(request)));
  }
});

worker.addEventListener("push", (event) => {
  const { title, body, path, language } = event.data?.json() ?? {};
  // A table's next notice takes the place of its last, and still sounds.
  const options = { body, lang: language, tag: path, renotify: true, data: path };
  const pictures = { icon: "/static/app/icon-192.png", badge: "/static/app/badge-96.png" };
  event.waitUntil(worker.registration.showNotification(title, { ...options, ...pictures }));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(goTo(event.notification.data));
});
