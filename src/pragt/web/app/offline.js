// The offline page: shows the reader's language and the likely cause, and waits for the server.
// It imports nothing, as the rest of the client is out of reach too.

const RETRY_MS = 3000;

function chosenLanguage() {
  try {
    return JSON.parse(localStorage.getItem("pragt") ?? "{}").language;
  } catch {
    return null;
  }
}

function cause() {
  if (["localhost", "127.0.0.1"].includes(location.hostname)) return "stopped";
  return navigator.onLine ? "server" : "device";
}

async function tryAgain() {
  for (const line of document.querySelectorAll("p")) {
    line.hidden = ![undefined, cause()].includes(line.dataset.cause);
  }
  const asking = { method: "HEAD", signal: AbortSignal.timeout(RETRY_MS * 3) };
  if ((await fetch(location.href, asking).catch(() => null))?.ok) location.reload();
  else setTimeout(tryAgain, RETRY_MS);
}

const sections = [...document.querySelectorAll("section")];
const wishes = [chosenLanguage(), ...navigator.languages.map((tag) => tag.split("-")[0])];
const language = wishes.find((wish) => sections.some(({ lang }) => lang === wish)) ?? "en";
document.documentElement.lang = language;
for (const section of sections) section.hidden = section.lang !== language;
for (const button of document.querySelectorAll("button")) button.onclick = () => location.reload();
tryAgain();
