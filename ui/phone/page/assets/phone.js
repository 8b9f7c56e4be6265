// Shows the pages that the host pushes, and sends it taps. It knows no rule,
// and changes nothing on the page by itself: all that is shown has been saved.
"use strict";

const SILENCE = 35000; // the host pings more often than this
const PATIENCE = 4000; // for a page or a reply
const RETRY = 1000;
const BLINK = 350; // too short to have seen a new card, or what the last tap did
const READING = 700; // too short to have read a button that has just come under the finger
const PHOTO_SIDE = 1200;

const byId = (id) => document.getElementById(id);
const here = () => location.pathname + location.search;
const pause = (ms) => new Promise((done) => setTimeout(done, ms));

let stream, watchdog, toastTimer, searchTimer;
let wanted = here();
let cutOff = false;
let ended = ""; // why this phone is no longer at the table
let unconfirmed = ""; // the tap that has had no reply yet
let loading = false;
let failures = 0;
let changedAt = -BLINK;
const movedAt = new WeakMap(); // when each button last changed its place or its meaning

function toast(words, bad) {
  const box = byId("toast");
  Object.assign(box, { textContent: words, hidden: !words, className: bad ? "bad" : "" });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (box.hidden = true), 2500 + 50 * words.length);
}

function showLink() {
  let words = ended;
  if (!ended && cutOff) {
    words = "Cut off from the table, and trying again. This page may be out of date.";
    if (unconfirmed) words += ` “${unconfirmed}” is not confirmed yet.`;
  }
  Object.assign(byId("link"), { textContent: words, hidden: !words });
  document.body.classList.toggle("cut-off", !!words);
  document.body.setAttribute("aria-busy", !!unconfirmed || loading);
}

// Typing is kept on the phone until it has been saved. Private browsing may refuse to keep it.

function draft(field, value) {
  const key = document.title + field.id;
  try {
    if (value === undefined) return localStorage.getItem(key);
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
  } catch {
    return null;
  }
}

const fieldsIn = (part) => [...part.querySelectorAll("textarea, input[name]:not([type=search])")];

function restoreDrafts() {
  for (const field of fieldsIn(document)) {
    const kept = draft(field);
    if (kept !== null && kept !== field.value) field.value = kept;
  }
}

// A pushed page is worked into the one on show, so that typing, focus and scrolling stay.

const keyOf = (node) => node.nodeName + (node.id || node.dataset?.line || "");

function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  const keys = new Set([...fresh.childNodes].map(keyOf));
  for (const child of [...old.childNodes]) if (!keys.has(keyOf(child))) child.remove();
  let at = old.firstChild;
  for (const child of [...fresh.childNodes]) {
    let match = at;
    while (match && keyOf(match) !== keyOf(child)) match = match.nextSibling;
    if (match) morph(match, child);
    if (match && match === at) at = at.nextSibling;
    else old.insertBefore(match || child, at);
  }
  while (at) {
    const next = at.nextSibling;
    at.remove();
    at = next;
  }
}

// Another player's step can put a different button under a finger. So can one's own, for Undo.
function buttonsOnShow() {
  const sign = (b) => [b.querySelector("b")?.textContent, b.closest(".card")?.id, Math.round(b.getBoundingClientRect().top / 16)].join();
  return new Map([...document.querySelectorAll(loading ? ".undo" : "button[data-post]")].map((b) => [b, sign(b)]));
}

function show(html) {
  const cardId = () => document.querySelector(".card")?.id;
  const before = cardId();
  const buttons = buttonsOnShow();
  const fresh = document.createElement("template");
  fresh.innerHTML = html;
  morph(byId("screen"), fresh.content.firstElementChild);
  restoreDrafts();
  if (cardId() !== before) changedAt = performance.now();
  for (const [button, sign] of buttonsOnShow()) if (buttons.get(button) !== sign) movedAt.set(button, performance.now());
  if (wanted !== here()) {
    // Back leaves a page or closes a card. It does not retrace each choice.
    const to = new URL(wanted, location);
    const opens = to.searchParams.has("open") && !new URLSearchParams(location.search).has("open");
    history[opens || to.pathname !== location.pathname ? "pushState" : "replaceState"](null, "", wanted);
  }
}

// The stream brings the page at one address, now and after every change.

function hangUp() {
  stream?.close();
  clearTimeout(watchdog);
}

function expect(ms) {
  clearTimeout(watchdog);
  watchdog = setTimeout(lost, ms);
}

function end(words) {
  ended = words;
  hangUp();
  showLink();
}

function connect() {
  hangUp();
  if (ended || unconfirmed) return;
  stream = new EventSource("/events?at=" + encodeURIComponent(wanted));
  stream.addEventListener("page", (event) => {
    show(event.data);
    cutOff = loading = false;
    failures = 0;
    showLink();
    expect(SILENCE);
  });
  stream.addEventListener("ping", () => expect(SILENCE));
  stream.addEventListener("gone", (event) => end(event.data));
  stream.addEventListener("error", lost);
  expect(PATIENCE);
}

function request(route, options, ms) {
  const limit = new AbortController();
  setTimeout(() => limit.abort(), ms);
  return fetch(route, { ...options, signal: limit.signal }).catch(() => null);
}

function turnedAway(reply) {
  if (reply?.status === 404 || reply?.status === 410) end("This phone is no longer at the table. Scan the host's code to join again.");
  return !!ended;
}

async function lost() {
  hangUp();
  cutOff = true;
  showLink();
  watchdog = setTimeout(connect, RETRY);
  const reply = await request("/seats", { method: "HEAD" }, PATIENCE);
  // A host that answers, and yet never sends this page, may still send the first.
  if (!turnedAway(reply) && reply?.ok && ++failures > 2) wanted = "/";
}

function go(address) {
  wanted = address;
  loading = true;
  showLink();
  connect();
}

// A tap is sent until the host says what became of it. Its id makes it count once.

function stamp() {
  const tap = [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(36)).join("-");
  return new URLSearchParams({ tap, sight: byId("screen").dataset.sight });
}

async function send(name, route, body, ms) {
  hangUp();
  unconfirmed = name;
  showLink();
  for (;;) {
    const reply = await request(route, { method: "POST", body }, ms);
    let outcome = await reply?.json().catch(() => null);
    if (turnedAway(reply)) return {};
    if (!outcome && reply?.status >= 400 && reply.status < 500 && reply.status !== 429) {
      outcome = { refusal: reply.status === 413 ? "That is too large to send." : "The host would not take that." };
    }
    if (outcome && reply.status !== 429 && reply.status !== 503) {
      unconfirmed = "";
      toast(outcome.refusal || "", true);
      return outcome;
    }
    cutOff = true;
    showLink();
    await pause(RETRY);
  }
}

async function post(button) {
  const { post, route, typed, go: then } = button.dataset;
  const name = button.getAttribute("aria-label") || button.querySelector("b").textContent;
  const fields = typed === undefined ? [] : fieldsIn(button.closest(".card, .pane"));
  const body = new URLSearchParams(post + "&" + stamp());
  for (const field of fields) body.append(field.name, field.value);
  const outcome = await send(name, route || "/do", body, PATIENCE);
  if (outcome.saved) {
    for (const field of fields) {
      draft(field, null);
      field.value = field.defaultValue;
    }
    const told = then.includes("told=") || document.querySelector(".undo, .latest"); // the page says what happened
    if (body.has("undo")) toast(outcome.label);
    else if (outcome.label && !told) toast("Done: " + outcome.label);
  }
  changedAt = performance.now();
  go(outcome.saved ? then : here());
}

// A photo is shrunk here, since a camera's own is too large to send in good time.
async function shrunk(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(1, PHOTO_SIDE / Math.max(image.naturalWidth, image.naturalHeight));
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(image.naturalWidth * scale);
  canvas.height = Math.ceil(image.naturalHeight * scale);
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((done) => canvas.toBlob(done, "image/jpeg", 0.9));
}

async function sendPortrait(input) {
  const photo = await shrunk(input.files[0]).catch(() => null);
  input.value = "";
  if (!photo) return toast("That file is not a picture that this phone can read.", true);
  while (unconfirmed) await pause(RETRY);
  const query = stamp();
  query.set("figure", input.dataset.figure);
  const outcome = await send("The portrait", "/portrait?" + query, photo, 5 * PATIENCE);
  if (outcome.saved) toast("Done: " + outcome.label);
  go(here());
}

document.addEventListener("click", (event) => {
  const control = event.target.closest("a[href], button");
  if (!control) return;
  event.preventDefault();
  const { why, post: form, go: address } = control.dataset;
  if (why) toast(why, true);
  else if (cutOff || ended) toast("Nothing was sent: this phone is cut off.", true);
  else if (unconfirmed) return;
  else if (!form) go(address || control.getAttribute("href"));
  else if (performance.now() - movedAt.get(control) < READING) toast("Nothing was done: that button had only just changed. Tap again if you mean it.");
  else if (!loading && performance.now() - changedAt > BLINK) post(control);
});

document.addEventListener("input", ({ target }) => {
  if (target.type === "search") {
    clearTimeout(searchTimer);
    searchTimer = setTimeout(() => go(location.pathname + "?" + new URLSearchParams({ [target.name]: target.value })), 150);
  } else if (target.type === "file") {
    if (target.files.length) sendPortrait(target);
  } else {
    draft(target, target.value);
  }
});

document.addEventListener("keydown", ({ key, target }) => {
  if (key === "Escape") document.querySelector(".card > header a")?.click();
  if (key !== "Enter" || !target.matches("input[name]")) return;
  target.closest(".card, .pane").querySelector("[data-typed]")?.click();
  target.blur();
});

document.addEventListener("visibilitychange", () => document.hidden || go(wanted));
addEventListener("online", connect);
addEventListener("offline", () => unconfirmed || lost());
addEventListener("popstate", () => go(here()));

restoreDrafts();
go(here());
