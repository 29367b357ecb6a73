// Sends forms without leaving the page, and shows what comes back. It knows no rule.
const editor = document.querySelector("[data-previews]");
const { lost } = document.currentScript.dataset;
const drop = document.querySelector(".drop");

async function sent(form, fields) {
  const answer = await fetch(form.action, { method: "POST", body: new URLSearchParams(fields) });
  return new DOMParser().parseFromString(await answer.text(), "text/html");
}

// Children that have not changed stay, so that an edit costs only the cards that it touches.
function update(shown, fresh) {
  const key = (each) => each.dataset.digest ?? each.outerHTML;
  const old = new Map([...shown.children].map((each) => [key(each), each]));
  const wanted = [...fresh.children].map((each) => {
    const same = old.get(key(each));
    old.delete(key(each));
    return same ?? each;
  });
  const chosen = shown.value;
  for (const each of [...shown.children]) if (!wanted.includes(each)) each.remove();
  wanted.forEach((each, at) => each === shown.children[at] || shown.insertBefore(each, shown.children[at]));
  if (shown.options) shown.value = [...shown.options].some((each) => each.value === chosen) ? chosen : "";
}

// The fields themselves stay, since one of them is being typed in.
function mark(page) {
  const faulty = [...page.querySelectorAll("[aria-invalid]")].map((each) => each.name);
  for (const field of editor.elements) {
    field.ariaInvalid = faulty.includes(field.name) ? "true" : null;
    field.ariaInvalid ? field.setAttribute("aria-describedby", "problems") : field.removeAttribute("aria-describedby");
  }
}
const refused = document.querySelector("[data-refused] [aria-invalid]");
refused?.closest("details")?.setAttribute("open", "");
refused?.focus();
refused?.scrollIntoView({ block: "center" }); // clear of the bar that holds the problems

// One preview is under way at a time, and the next has every edit made meanwhile.
let edits = 0, busy = false, behind = false, edited = editor?.hasAttribute("data-edited");
async function preview() {
  edits++;
  edited = behind = true;
  if (busy) return;
  busy = true;
  try {
    while (behind) {
      behind = false;
      const page = await sent(editor, [...new FormData(editor), ["do", "preview"]]);
      for (const each of page.querySelectorAll("[data-live]")) {
        const shown = document.getElementById(each.id);
        if (shown) update(shown, each);
      }
      mark(page);
      if (!page.querySelector("#editor")) update(document.getElementById("problems"), page.querySelector("main"));
    }
  } catch {
    document.getElementById("state").firstElementChild.textContent = lost;
  } finally {
    busy = false;
  }
}
editor?.addEventListener("input", preview);
// On a slow link, somebody may have typed before this script came.
if ([...(editor?.elements ?? [])].some((each) => each.type === "text" && each.value !== each.defaultValue)) preview();
addEventListener("beforeunload", (event) => edited && document.querySelector("#state .unsaved") && event.preventDefault());

// Printing and the odds take seconds, and their answer goes where `data-into` says.
addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  const shown = document.getElementById(submitter?.dataset.into ?? form.dataset.into);
  if (!shown) {
    edited = false;
    if (submitter?.value.startsWith("remove")) sessionStorage.scrolled = scrollY;
    return;
  }
  event.preventDefault();
  if (shown.ariaBusy) return;
  const fields = new FormData(form, submitter);
  const asked = edits;
  shown.ariaBusy = "true";
  try {
    const page = await sent(form, fields);
    if (form === editor && edits !== asked) return; // the odds of a fight that has changed since
    const hadFocus = shown.contains(submitter);
    shown.replaceChildren(...(page.getElementById(shown.id) ?? page.querySelector("main")).children);
    shown.ariaBusy = null;
    if (hadFocus) shown.focus({ preventScroll: true });
    shown.querySelector("[data-at-once]")?.click();
  } catch {
    shown.prepend(Object.assign(document.createElement("p"), { className: "notice", textContent: lost }));
  } finally {
    shown.ariaBusy = null;
  }
});
if (sessionStorage.scrolled) scrollTo(0, sessionStorage.scrolled);
sessionStorage.removeItem("scrolled");

if (drop) {
  addEventListener("dragover", (event) => (event.preventDefault(), drop.classList.add("over")));
  addEventListener("dragleave", () => drop.classList.remove("over"));
  addEventListener("drop", (event) => {
    event.preventDefault();
    drop.classList.remove("over");
    drop.elements.log.files = event.dataTransfer.files;
    drop.requestSubmit();
  });
}
